// A bot that moves by the game's own code, for the tight places in which a lattice of points cannot be trusted.
#pragma once

#include <vector>

#include "GameWorld/Simulation.h"
#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// It has the level to itself. Only its body moves, and the looping motions and waves around it.
class EscapeBot {
public:
    EscapeBot(const HeightSampler& sampler, const Physics& physics, const ScenarioSettings& settings);

    /// At rest on the floor, clear of the walls. Returns false if there is no room for it.
    bool put_at(Index polygon, WorldPoint place);
    /// One tick with no key held.
    void wait();
    /// One tick of running and walking in random directions.
    void struggle();

    const Player& player() const { return world_.players.front(); }
    /// Whether the bot is on the ground, and too slow for its speed to matter to where it can go next.
    bool is_settled() const;
    /// Whether something in or beside a polygon moves in a way that the bot cannot work or wait for: a platform, a
    /// liquid, or a motion that is triggered, slow or large.
    bool has_machinery(Index polygon) const { return has_machinery_[polygon]; }
    /// In ticks, with more for those in which surfaces moved.
    std::int64_t work_done() const { return work_done_; }

private:
    void choose_move();
    void advance(const PlayerInput& input);

    World world_;
    /// By polygon, the motions in and beside it that run by themselves.
    std::vector<std::vector<Index>> motions_near_;
    std::vector<bool> has_machinery_;
    // Of the move under way.
    int ticks_to_wait_ = 0;
    PlayerInput input_;
    int ticks_to_hold_ = 0;
    bool follows_crease_ = false;
    Fine highest_feet_ = 0;

    std::int64_t work_done_ = 0;
};

}  // namespace talus
