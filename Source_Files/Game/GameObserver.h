#pragma once

namespace talus {

struct GameState;
class Warnings;

/// Follows a `Game` without steering it. The view, the sound and the trace are observers.
class GameObserver {
public:
    virtual ~GameObserver() = default;

    virtual void after_tick(const GameState& /*game*/) {}
    /// Called instead of `after_tick` for the ticks that seeking in a film passes over.
    virtual void after_skipped_tick(const GameState& /*game*/) {}
    /// Seeking has replaced the state with another moment of the same level.
    virtual void after_jump(const GameState& /*game*/) {}
    /// The state has been replaced with another level's. References into the old world are invalid.
    virtual void after_level_change(const GameState& /*game*/, Warnings& /*warnings*/) {}
};

}  // namespace talus
