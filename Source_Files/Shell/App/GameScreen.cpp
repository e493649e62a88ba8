#include "Shell/App/GameScreen.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Client/Banners.h"
#include "Client/Input/KeyHints.h"
#include "Platform/Disk.h"

namespace talus {

GameScreen::GameScreen(AppContext& app, Game played)
    : game(std::move(played), app.window.backend(), app.preferences, app.sound, app.trace), app_(app) {
    if (game.game().replay()) film.emplace(game);
}

std::string_view GameScreen::status() const {
    if (film) return film->is_paused() ? "Film held" : "Film";
    return game.is_reading() ? "Terminal" : "";
}

std::optional<AppCommand> GameScreen::handle(const InputEvent& event, const Overlay& overlay) {
    const bool is_press = event.kind == InputEvent::Kind::pressed && !event.is_repeat;
    if (!film) {
        if (is_press && event.ui_key == UiKey::pause && !game.is_reading())
            return AppCommand{AppCommand::Kind::pause};
        return handle_action(game.handle(event));
    }
    if (film->handle(event, overlay) || !is_press) return std::nullopt;
    if (event.ui_key == UiKey::back || event.ui_key == UiKey::pause) return AppCommand{AppCommand::Kind::pause};
    handle_action(app_.preferences.bindings.action_of(event.button));  // A film ignores quick save and quick load.
    return std::nullopt;
}

std::optional<AppCommand> GameScreen::handle_action(std::optional<Action> action) {
    if (action == Action::zoom_in) app_.map_zoom = std::min(app_.map_zoom + 1, ViewOptions::max_map_zoom);
    if (action == Action::zoom_out) app_.map_zoom = std::max(app_.map_zoom - 1, 0);
    if (action == Action::chase_camera) app_.preferences.has_chase_camera = !app_.preferences.has_chase_camera;
    if (action == Action::quick_save) return AppCommand{AppCommand::Kind::quick_save};
    if (action == Action::quick_load) return AppCommand{AppCommand::Kind::quick_load};
    return std::nullopt;
}

std::optional<AppCommand> GameScreen::advance(double seconds) {
    // Long enough to see the fall, and to let go of the trigger.
    constexpr int ticks_before_death_menu = 2 * ticks_per_second;
    if (film && film->continue_seek(app_.warnings)) {
        app_.has_just_loaded = true;
        return std::nullopt;
    }
    switch (game.advance(film ? seconds * film->time_scale() : seconds, app_.devices.sticks(),
                         ticks_before_death_menu, app_.warnings)) {
        case Interruption::level_exit: return AppCommand{AppCommand::Kind::follow_exit};
        case Interruption::save_requested: return AppCommand{AppCommand::Kind::save};
        case Interruption::film_ended:
        case Interruption::player_dead: return AppCommand{AppCommand::Kind::pause};
        default: return std::nullopt;
    }
}

void GameScreen::draw(Overlay& overlay) {
    ViewOptions view = view_options_for(app_.preferences);
    view.shows_hud = view.shows_hud && !app_.menus.is_open();
    view.map_zoom = app_.map_zoom;
    game.draw(overlay.size(), view);
    if (app_.menus.is_open()) return;
    if (film) {
        film->draw(overlay, app_.devices.uses_pad());
    } else if (game.is_reading()) {
        draw_terminal_keys(overlay);
    }
}

void GameScreen::draw_terminal_keys(Overlay& overlay) const {
    const TerminalState& reading = state().local_player().reading;
    const StyledText& page = state().world.level.terminals[reading.terminal].pages[reading.page].text;
    const bool uses_pad = app_.devices.uses_pad();
    // Only the bundled campaign's terminals are known to name the default keys.
    const bool is_campaign =
        state().scenario &&
        are_the_same_file(folder_of(absolute_path(state().scenario->map().path())), bundled_folder_path());
    std::string hints = is_campaign ? key_hints(page, app_.preferences.bindings, uses_pad) : "";
    // Every terminal's last line names Space and Esc, which cannot be rebound.
    if (uses_pad) hints += fmt::format("{}Space → Pad A     Esc → Pad B", hints.empty() ? "" : "     ");
    if (!hints.empty()) draw_hint_bar(overlay, "Your controls:  " + hints);
}

}  // namespace talus
