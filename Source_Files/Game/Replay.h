// A film that is being played, and the keyframes by which it is wound back and forward.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "Game/Saves/Film.h"

namespace talus {

class Replay {
public:
    /// Five seconds. Winding simulates at most this many ticks once it has been through that part of the film.
    static constexpr Index ticks_between_keyframes = 5 * ticks_per_second;

    /// Keyframes cost memory, and only a film that can be wound needs them.
    Replay(Film film, bool keeps_keyframes);

    const Film& film() const { return film_; }
    /// How many of its inputs have been used.
    Index position() const { return position_; }
    /// Null once the film has run out.
    const PlayerInput* next_input() const;

    /// Call it after a tick has used the next input. Warns, once, if the game has strayed from the film.
    void note_tick(const GameState& game, Warnings& warnings);
    /// Call it at the start, and after following an exit.
    void note_level(const GameState& game);

    /// Moves to the last keyframe at or before `target`, and returns the game there. Nothing if it is quicker to
    /// play on from the present position.
    std::optional<GameState> jump_towards(Index target);

private:
    struct Keyframe {
        /// The game as it entered the level. It is shared by that visit's keyframes.
        std::shared_ptr<const GameState> entry;
        /// The world's numbers, deflated; empty for the moment of entry itself.
        Bytes state;
        std::size_t number_count = 0;
        std::vector<bool> mapped;
    };

    Film film_;
    bool keeps_keyframes_;
    Index position_ = 0;
    bool is_faithful_ = true;
    /// By position.
    std::map<Index, Keyframe> keyframes_;
};

}  // namespace talus
