#pragma once

#include <map>
#include <memory>
#include <optional>

#include "Game/Saves/Film.h"

namespace talus {

/// The position in a film that `Game` is replaying, and the keyframes used for seeking in it.
class Replay {
public:
    /// Seeking within a part that has already been replayed simulates at most this many ticks.
    static constexpr Index ticks_between_keyframes = 5 * ticks_per_second;

    Replay(Film film, bool keeps_keyframes);

    const Film& film() const { return film_; }
    /// Ticks replayed so far.
    Index position() const { return position_; }
    bool has_ended() const { return position_ == film_.length(); }
    std::span<const PlayerInput> next_inputs() const { return film_.inputs_at(position_); }

    /// Advances the position. Warns, once, if the game is out of sync with the film.
    void after_tick(const GameState& game, Warnings& warnings);
    /// Call it before the first tick, and on entering each level.
    void add_entry_keyframe(const GameState& game);

    /// Moves to the last keyframe at or before `target` and returns its state. Returns nothing, and stays, if
    /// playing on from the current position is quicker.
    std::optional<GameState> jump_towards(Index target);

private:
    struct Keyframe {
        /// The state on entering the level, shared by all the keyframes of that visit.
        std::shared_ptr<const GameState> entry;
        /// The world's snapshot, deflated. Empty for the moment of entry itself.
        Bytes snapshot;
        std::size_t snapshot_length = 0;
        std::vector<bool> mapped;
    };

    Film film_;
    bool keeps_keyframes_;
    Index position_ = 0;
    bool is_in_sync_ = true;
    std::map<Index, Keyframe> keyframes_;
};

}  // namespace talus
