#pragma once

#include <memory>

#include "Shell/GameSound.h"
#include "Shell/GameView.h"
#include "Shell/Trace.h"

namespace talus {

/// A game as it runs from level to level, with all that follows each tick. It needs no window.
class Playthrough {
public:
    /// `sound` and `trace` must outlive it. Watching costs time, and only pictures and saved games need it.
    Playthrough(Game game, GameSound& sound, TraceWriter& trace, bool is_watched);

    const Game& game() const { return *game_; }
    /// It must be watched.
    const GameWatcher& watcher() const { return *watcher_; }

    void advance(const Input& input);
    /// Goes on in another level. Any view of the old one must have gone.
    void enter(Game game);

private:
    GameSound& sound_;
    TraceWriter& trace_;
    bool is_watched_;
    std::unique_ptr<Game> game_;
    std::unique_ptr<GameWatcher> watcher_;
};

}  // namespace talus
