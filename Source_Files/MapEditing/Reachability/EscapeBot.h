// A bot that uses the game's movement code, to test tight places where the walk graph cannot be trusted.
#pragma once

#include <vector>

#include "GameWorld/Simulation.h"
#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// The bot is alone in its own world. Only its body is simulated, and the looping motions and waves beside it.
class EscapeBot {
public:
    EscapeBot(const HeightSampler& sampler, const Physics& physics, const ScenarioSettings& settings);

    /// Puts the bot at rest on the floor, clear of the walls. Returns false if it does not fit.
    bool put_at(Index polygon, WorldPoint place);
    /// One tick with no key held.
    void wait();
    /// One tick of running and walking in random directions.
    void move_randomly();

    const Player& player() const { return world_.players.front(); }
    /// Whether the bot is on the ground, and too slow for its speed to matter to where it can go next.
    bool is_settled() const;
    /// Whether a polygon is at or beside something that the bot cannot operate or wait for: a platform, media, or a
    /// motion that is triggered, slow or large.
    bool has_unsimulated_mover(Index polygon) const { return has_unsimulated_mover_[polygon]; }
    /// Ticks simulated, plus one for each surface posed.
    std::int64_t work_done() const { return work_done_; }
    /// Moves of the body, including those of `put_at`, each weighted by the arches and waves around it.
    std::int64_t move_cost() const { return move_cost_; }

private:
    void count_move(Index polygon);
    void choose_move();
    void advance(const PlayerInput& input);

    World world_;
    /// For each polygon, the untriggered motions in and beside it.
    std::vector<std::vector<Index>> motions_near_;
    std::vector<bool> has_unsimulated_mover_;
    // State of the current move.
    int ticks_to_wait_ = 0;
    PlayerInput input_;
    int ticks_to_hold_ = 0;
    bool follows_crease_ = false;
    Fine highest_feet_ = 0;

    std::int64_t work_done_ = 0;
    std::int64_t move_cost_ = 0;
};

}  // namespace talus
