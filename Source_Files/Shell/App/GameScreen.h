#pragma once

#include "Shell/App/AppContext.h"
#include "Shell/App/FilmControls.h"

namespace talus {

/// A game or a film in the window: routes input to it, advances it and draws it. Anything beyond that, such as
/// saving or leaving the level, is returned as a command.
class GameScreen {
public:
    /// Throws InputError, as do `advance` and `draw`.
    GameScreen(AppContext& app, Game played);

    const GameState& state() const { return game.state(); }
    /// The end of the window's title, or empty.
    std::string_view status() const;

    std::optional<AppCommand> handle(const InputEvent& event, const Overlay& overlay);
    std::optional<AppCommand> advance(double seconds);
    void draw(Overlay& overlay);

    RealTimeGame game;
    /// Present only while a film is replayed.
    std::optional<FilmControls> film;

private:
    std::optional<AppCommand> handle_action(std::optional<Action> action);
    void draw_terminal_keys(Overlay& overlay) const;

    AppContext& app_;
};

}  // namespace talus
