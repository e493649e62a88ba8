#pragma once

#include <memory>

#include "Client/GameView.h"
#include "Client/TickClock.h"
#include "Game/Game.h"
#include "Shell/App/AppContext.h"

namespace talus {

/// The level behind the title menu. It runs with an idle player while the view drifts from side to side.
class TitleBackdrop {
public:
    /// Throws InputError, as does `draw`.
    TitleBackdrop(GameState state, RenderBackend& backend, TextureFilter filter);

    void draw(double seconds, Size size);

private:
    Game game_;
    GameView view_{game_.state()};
    RenderBackend& backend_;
    TextureFilter filter_;
    TickClock clock_;
    double age_seconds_ = 0;
    bool is_frozen_ = false;
};

/// The title's scenario, its list of levels, its music and the picture behind its menu.
class TitleScreen {
public:
    explicit TitleScreen(AppContext& app) : app_(app) {}

    /// Null until `open_scenario` or `adopt_scenario` succeeds. A saved game or a film may use a different one.
    const Scenario* scenario() const { return scenario_.get(); }
    /// Opens the scenario that the options name, unless one is open. Throws InputError, as do `load` and `draw`.
    void open_scenario();
    /// Takes the scenario of the saved game or film that the program was started on.
    void adopt_scenario(const GameState& game);

    /// Fills the menus' lists, loads the backdrop and starts the music.
    void load();
    void unload() { backdrop_.reset(); }
    void draw(Overlay& overlay, double seconds);

private:
    AppContext& app_;
    std::shared_ptr<const Scenario> scenario_;
    std::unique_ptr<TitleBackdrop> backdrop_;
};

}  // namespace talus
