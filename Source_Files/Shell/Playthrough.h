#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "Shell/GameSound.h"
#include "Shell/GameView.h"
#include "Shell/Saves/Film.h"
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

    /// From now on, each tick goes into a film.
    void start_recording() { recording_ = begin_film(*game_); }
    const std::optional<Film>& recording() const { return recording_; }

    /// The game must be at the film's start.
    void start_replay(Film film) { replay_ = std::move(film); }
    const std::optional<Film>& replay() const { return replay_; }
    Index ticks_replayed() const { return ticks_replayed_; }
    /// Null once the film has run out, or if there is none.
    const Input* next_in_replay() const;

    void advance(const Input& input);
    /// By the film's next input, if it has one. Warns if the game has strayed from the film.
    void advance_replay(Warnings& warnings);
    /// Goes on in another level. Any view of the old one must have gone.
    void enter(Game game);

private:
    GameSound& sound_;
    TraceWriter& trace_;
    bool is_watched_;
    std::unique_ptr<Game> game_;
    std::unique_ptr<GameWatcher> watcher_;
    std::optional<Film> recording_;
    std::optional<Film> replay_;
    Index ticks_replayed_ = 0;
    bool is_faithful_ = true;
};

}  // namespace talus
