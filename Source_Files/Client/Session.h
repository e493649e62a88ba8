// One game in the window, from its start to its end: played and recorded, or replayed from a film.
#pragma once

#include <memory>
#include <optional>

#include "Client/Playthrough.h"
#include "Client/Preferences/Preferences.h"
#include "Client/TickClock.h"
#include "Game/Saves/Film.h"

namespace talus {

ViewOptions view_options_for(const Preferences& preferences);
gl::TextureFilter filter_for(const Preferences& preferences);

/// An OpenGL context must be current for its whole life. What loads pictures throws InputError.
class Session {
public:
    /// It records a film. `sound` and `trace` must outlive it.
    Session(GameState game, GameSound& sound, TraceWriter& trace, gl::TextureFilter filter);
    /// It replays one.
    Session(Film film, GameSound& sound, TraceWriter& trace, gl::TextureFilter filter);

    const GameState& game() const { return run_.game(); }
    const Player& player() const { return game().world.players.front(); }
    bool is_submerged() const { return run_.watcher().is_submerged(); }

    bool is_replay() const { return run_.replay().has_value(); }
    /// The one that is being replayed, or else recorded.
    const Film& film() const;
    Index ticks_replayed() const { return run_.replay().value().position(); }
    bool has_run_out() const { return is_replay() && run_.next_in_replay() == nullptr; }

    void advance(const PlayerInput& input) { run_.advance(input); }
    void advance_replay(Warnings& warnings) { run_.advance_replay(warnings); }
    /// Winds the film to `target` ticks from its start. A part that it has not been through has to be simulated, so
    /// it stops after `seconds` of that. Returns whether it has arrived.
    bool wind_towards(Index target, double seconds, Warnings& warnings);
    /// Goes on in the level that an exit led to.
    void enter(GameState next);
    int draw(double fraction, const PlayerInput& pending, Size size, const ViewOptions& options,
             gl::TextureFilter filter);
    /// The view with no HUD, for a saved game.
    Image thumbnail(ViewOptions options);

private:
    void open_view();

    Playthrough run_;
    gl::TextureFilter filter_;
    std::unique_ptr<GameView> view_;
};

/// The title's background: a level that goes on with nobody playing it, while the view drifts from side to side.
class Backdrop {
public:
    /// Throws InputError.
    Backdrop(GameState game, gl::TextureFilter filter);

    void draw(double seconds, Size size);

private:
    GameState game_;
    GameWatcher watcher_;
    GameView view_;
    TickClock clock_;
    double age_seconds_ = 0;
    bool is_frozen_ = false;
};

}  // namespace talus
