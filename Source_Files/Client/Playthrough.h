#pragma once

#include <memory>
#include <optional>

#include "Client/GameSound.h"
#include "Client/GameView.h"
#include "Game/Replay.h"
#include "Game/Trace.h"

namespace talus {

/// A game as it runs from level to level, with all that follows each tick. It needs no window.
class Playthrough {
public:
    /// `sound` and `trace` must outlive it. Watching costs time, and only pictures and saved games need it.
    Playthrough(GameState game, GameSound& sound, TraceWriter& trace, bool is_watched);

    const GameState& game() const { return *game_; }
    /// It must be watched.
    const GameWatcher& watcher() const { return *watcher_; }

    /// From now on, each tick goes into a film.
    void start_recording() { recording_ = begin_film(*game_); }
    const std::optional<Film>& recording() const { return recording_; }

    /// The game must be at the film's start.
    void start_replay(Replay replay) { replay_.emplace(std::move(replay)).note_level(*game_); }
    const std::optional<Replay>& replay() const { return replay_; }
    /// Null once the film has run out, or if there is none.
    const PlayerInput* next_in_replay() const { return replay_ ? replay_->next_input() : nullptr; }

    void advance(const PlayerInput& input);
    /// By the film's next input, if it has one. Warns if the game has strayed from the film.
    void advance_replay(Warnings& warnings);
    /// The same with no sound and no trace, for winding.
    void skip_in_replay(Warnings& warnings);
    /// Goes to the film's last keyframe at or before `target`, if that is nearer to it than the present tick is.
    void jump_towards(Index target);
    /// Goes on in the level that an exit led to.
    void enter(GameState game);

    /// Called before the game and its watcher are replaced by another level's. Any view of them must go.
    std::function<void()> before_leaving_level = [] {};

private:
    void simulate(const PlayerInput& input);
    void replace_game(GameState game);

    GameSound& sound_;
    TraceWriter& trace_;
    bool is_watched_;
    std::unique_ptr<GameState> game_;
    std::unique_ptr<GameWatcher> watcher_;
    std::optional<Film> recording_;
    std::optional<Replay> replay_;
};

}  // namespace talus
