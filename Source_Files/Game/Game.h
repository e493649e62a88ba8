#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "Game/GameObserver.h"
#include "Game/Replay.h"

namespace talus {

/// Fills in the next tick's inputs, one for each player and initially idle. Returns false if it has none to give.
using InputSource = std::function<bool(std::span<PlayerInput>)>;

/// What the play loop does when a player has taken an exit.
enum class AtExit : std::uint8_t { stop, follow };

enum class RunResult : std::uint8_t {
    ran_all_ticks,
    out_of_input,
    /// An exit was not followed: the caller asked to stop, the game is over, or the next level is missing.
    stopped_at_exit,
};

/// A running game for any number of players, with no window, clock or device. It owns the one play loop, which the
/// window, input scripts, films, the editor's play test and the bot all drive. What loads a level throws
/// InputError.
class Game {
public:
    explicit Game(GameState state) : state_(std::move(state)) {}
    /// Replays a film. A seekable replay keeps keyframes, which cost memory.
    Game(Film film, bool is_seekable);

    /// The state's address stays the same across level changes.
    const GameState& state() const { return state_; }
    GameState& state() { return state_; }
    /// Observers are called in the order added, and must outlive the game's last tick.
    void add_observer(GameObserver& observer) { observers_.push_back(&observer); }

    /// Records every later tick into a film.
    void start_recording() { recording_ = begin_film(state_); }
    const std::optional<Film>& recording() const { return recording_; }
    const std::optional<Replay>& replay() const { return replay_; }

    /// The play loop: runs up to `ticks` ticks. Inputs come from the film being replayed until that ends, and then
    /// from `source`, which may be empty. An exit is handled just before the tick that follows it.
    RunResult run(std::int64_t ticks, const InputSource& source, AtExit at_exit, Warnings& warnings);
    /// Enters the level that an exit leads to. Returns false if no exit was taken or it cannot be followed.
    bool follow_exit(Warnings& warnings);
    /// Enters a level that the caller has loaded with `state_after_exit`.
    void enter_level(GameState next, Warnings& warnings);

    /// Moves a seekable replay to `target` ticks from its start. Parts not yet replayed must be simulated, which
    /// `should_stop` can interrupt. Returns false if it did; call again to go on.
    bool seek(Index target, Warnings& warnings, const std::function<bool()>& should_stop = {});

private:
    using TickEvent = void (GameObserver::*)(const GameState&);

    RunResult run_tick(const InputSource& source, AtExit at_exit, TickEvent event, Warnings& warnings);

    GameState state_;
    std::vector<GameObserver*> observers_;
    std::optional<Film> recording_;
    std::optional<Replay> replay_;
};

}  // namespace talus
