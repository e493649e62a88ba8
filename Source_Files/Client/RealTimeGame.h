#pragma once

#include "Client/Controls.h"
#include "Client/GameSound.h"
#include "Client/GameView.h"
#include "Client/TickClock.h"
#include "Game/Game.h"
#include "Game/Trace.h"

namespace talus {

/// Why `RealTimeGame::advance` returned early.
enum class Interruption : std::uint8_t { nothing, level_exit, film_ended, player_dead, save_requested };

/// Drives a `Game` by the clock and the local player's controls, with picture and sound. The window and the
/// editor's play test both use it. What loads pictures or sounds throws InputError.
class RealTimeGame {
public:
    /// Everything passed by reference must outlive this object.
    RealTimeGame(Game game, RenderBackend& backend, const Preferences& preferences, GameSound& sound,
                 TraceWriter& trace);

    const Game& game() const { return game_; }
    const GameState& state() const { return game_.state(); }
    bool is_reading() const { return state().local_player().reading.is_open(); }
    Controls& controls() { return controls_; }

    /// Passes an event to the controls. Returns the action whose press it begins, if any.
    std::optional<Action> handle(const InputEvent& event) { return controls_.handle(event, is_reading()); }
    /// Runs the ticks due in `seconds`. Reports `player_dead` once the player has been dead for `max_ticks_dead`.
    Interruption advance(double seconds, Sticks sticks, int max_ticks_dead, Warnings& warnings);
    void enter_level(GameState next, Warnings& warnings);
    /// Like `Game::seek`, but returns false after `max_seconds` of simulating, so that a frame can be drawn.
    bool seek(Index target, double max_seconds, Warnings& warnings);

    void draw(Size size, const ViewOptions& options);
    /// Draws the last tick off screen, without the HUD.
    Image thumbnail(ViewOptions options);

private:
    Game game_;
    GameView view_{game_.state()};
    RenderBackend& backend_;
    const Preferences& preferences_;
    GameSound& sound_;
    Controls controls_{preferences_};
    TickClock clock_;
    /// A level's sound starts with its first `advance`, so that it does not cut off the chapter screen's.
    bool has_level_sound_ = false;
    int ticks_dead_ = 0;
};

}  // namespace talus
