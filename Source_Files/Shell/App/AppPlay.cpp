#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "Client/Banners.h"
#include "Client/Input/KeyHints.h"
#include "Game/Saves/SavedGame.h"
#include "Platform/Disk.h"
#include "Shell/App/App.h"

namespace talus {
namespace {

/// Long enough to see the fall, and to let go of the trigger.
constexpr int ticks_before_death_menu = 2 * ticks_per_second;
constexpr int closest_map_zoom = 3;

/// A game whose scenario was not found has no path to go by.
std::string quick_save_key(const GameState& game) {
    return game.scenario ? game.scenario->map().path()
                         : fmt::format("{} {}", game.reference.name, game.reference.checksum);
}

/// Only the campaign's terminals are known to name the usual keys.
bool is_campaign(const GameState& game) {
    return game.scenario &&
           are_the_same_file(folder_of(absolute_path(game.scenario->map().path())), bundled_folder_path());
}

}  // namespace

void App::handle_in_game(const InputEvent& event) {
    const bool is_reading = session_->player().reading.is_open();
    if (event.ui_key == UiKey::pause && event.kind == InputEvent::Kind::pressed && !event.is_repeat &&
        !is_reading) {
        pause();
    } else if (const std::optional<Action> action = controls_.handle(event, is_reading)) {
        act(*action);
    }
}

void App::act(Action action) {
    switch (action) {
        case Action::zoom_in: map_zoom_ = std::min(map_zoom_ + 1, closest_map_zoom); break;
        case Action::zoom_out: map_zoom_ = std::max(map_zoom_ - 1, 0); break;
        case Action::chase_camera: preferences_.has_chase_camera = !preferences_.has_chase_camera; break;
        case Action::quick_save: quick_save(); break;
        case Action::quick_load: quick_load(); break;
        default: break;
    }
}

void App::quick_save() {
    const GameState& game = session_->game();
    if (!session_->player().is_alive()) return toast("It is too late to save");
    save(library_.quick_save_path(quick_save_key(game)), "Quick saved");
}

void App::quick_load() {
    const GameState& game = session_->game();
    const std::string path =
        game.scenario ? library_.latest_quick_save(*game.scenario) : library_.quick_save_path(quick_save_key(game));
    if (is_file(path)) open_stored(path);
    toast(is_file(path) ? "Loaded the quick save" : "This map has no quick save");
}

void App::pause() {
    is_dragging_film_ = false;
    refresh_lists();
    facts_.can_save = session_->player().is_alive();
    facts_.has_last_save = last_save_.has_value();
    if (session_->is_replay()) {
        pages_.film(session_->has_run_out());
    } else {
        facts_.can_save ? pages_.pause() : pages_.death();
    }
}

void App::run_ticks(double seconds) {
    if (wind_target_) return wind_film();
    if (!std::exchange(has_level_sound_, true)) sound_.start_level(session_->game(), warnings_);
    const bool is_replay = session_->is_replay();
    if (!is_replay) controls_.follow(session_->player().reading.is_open() ? Sticks{} : devices_.sticks(), seconds);
    if (is_replay) seconds *= is_film_held_ || is_dragging_film_ ? 0 : std::exp2(film_speed_);

    for (int due = clock_.advance(seconds); due > 0 && !menus_.is_open() && !has_just_loaded_; --due) {
        if (session_->game().world.next_level) {
            take_exit();
        } else if (session_->has_run_out()) {
            pause();
        } else if (is_replay) {
            session_->advance_replay(warnings_);
        } else {
            session_->advance(controls_.take(session_->is_submerged()));
            after_tick();
        }
    }
}

void App::after_tick() {
    if (!session_->player().is_alive()) {
        if (++ticks_dead_ >= ticks_before_death_menu) pause();
        return;
    }
    for (const Event& event : session_->game().world.events) {
        if (event.kind == EventKind::terminal_opened) controls_.delay_presses();
        if (event.kind == EventKind::save_requested) save(library_.new_save_path(), "Saved");
    }
}

void App::save(const std::string& path, std::string news, std::string name) {
    save_game(path, session_->game(), {std::move(name), session_->thumbnail(view_options_for(preferences_))});
    last_save_ = session_->game();
    toast(std::move(news));
}

void App::draw_session(Overlay& overlay) {
    ViewOptions view = view_options_for(preferences_);
    view.shows_hud = view.shows_hud && !menus_.is_open();
    view.map_zoom = map_zoom_;
    session_->draw(clock_.fraction(), controls_.pending(), overlay.size(), view, filter());
    if (menus_.is_open()) return;
    if (session_->is_replay()) {
        draw_film_progress(overlay);
    } else if (session_->player().reading.is_open()) {
        draw_terminal_keys(overlay);
    }
}

void App::draw_terminal_keys(Overlay& overlay) const {
    const GameState& game = session_->game();
    const TerminalState& reading = session_->player().reading;
    const StyledText& page = game.world.level.terminals[reading.terminal].pages[reading.page].text;
    const bool uses_pad = devices_.uses_pad();
    std::string notes = is_campaign(game) ? key_hints(page, preferences_.bindings, uses_pad) : "";
    // The terminal's own last line names the keyboard's, which cannot be rebound.
    if (uses_pad) notes += fmt::format("{}Space → Pad A     Esc → Pad B", notes.empty() ? "" : "     ");
    if (!notes.empty()) draw_note(overlay, "Your controls:  " + notes);
}

}  // namespace talus
