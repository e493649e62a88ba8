#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "Files/Disk.h"
#include "Shell/Desktop/App.h"
#include "Shell/Input/KeyNotes.h"
#include "Shell/Menus/Banners.h"
#include "Shell/Saves/Landing.h"
#include "Shell/Saves/SavedGame.h"

namespace talus {
namespace {

/// Long enough to see the fall, and to let go of the trigger.
constexpr int ticks_before_death_menu = 2 * ticks_per_second;
constexpr int closest_map_zoom = 3;
// As powers of two.
constexpr int slowest_film = -2;
constexpr int fastest_film = 4;

}  // namespace

void App::handle_in_game(const InputEvent& event) {
    const bool is_reading = session_->player().reading.is_open();
    if (event.cue == Cue::pause && event.kind == InputEvent::Kind::pressed && !event.is_repeat && !is_reading) {
        pause();
    } else if (const std::optional<Action> action = controls_.handle(event, is_reading)) {
        act(*action);
    }
}

void App::handle_in_film(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::pressed || event.is_repeat) return;
    switch (event.cue) {
        case Cue::back:
        case Cue::pause: pause(); break;
        case Cue::click:
        case Cue::choose: is_film_held_ = !is_film_held_; break;
        case Cue::scroll_down:
        case Cue::left: film_speed_ = std::max(film_speed_ - 1, slowest_film); break;
        case Cue::scroll_up:
        case Cue::right: film_speed_ = std::min(film_speed_ + 1, fastest_film); break;
        default: {
            const std::optional<Action> action = preferences_.bindings.action_of(event.button);
            if (action && *action != Action::quick_save && *action != Action::quick_load) act(*action);
        }
    }
}

void App::act(Action action) {
    const auto quick_save_path = [this] {
        return library_.quick_save_path(session_->game().scenario->map().path());
    };
    switch (action) {
        case Action::zoom_in: map_zoom_ = std::min(map_zoom_ + 1, closest_map_zoom); break;
        case Action::zoom_out: map_zoom_ = std::max(map_zoom_ - 1, 0); break;
        case Action::chase_camera: preferences_.has_chase_camera = !preferences_.has_chase_camera; break;
        case Action::quick_save:
            session_->player().is_alive() ? save(quick_save_path(), "Quick saved")
                                          : toast("It is too late to save");
            break;
        case Action::quick_load: {
            const std::string path = quick_save_path();
            if (is_file(path)) open_stored(path);
            toast(is_file(path) ? "Loaded the quick save" : "This map has no quick save");
            break;
        }
        default: break;
    }
}

void App::pause() {
    refresh_lists();
    facts_.can_save = session_->player().is_alive();
    facts_.has_last_save = last_save_.has_value();
    if (session_->is_replay()) {
        pages_.film(session_->film().path, session_->has_run_out());
    } else {
        facts_.can_save ? pages_.pause() : pages_.death();
    }
}

void App::run_ticks(double seconds) {
    if (!std::exchange(has_level_sound_, true)) sound_.start_level(session_->game(), warnings_);
    const bool is_replay = session_->is_replay();
    if (!is_replay) controls_.follow(session_->player().reading.is_open() ? Sticks{} : devices_.sticks(), seconds);
    if (is_replay) seconds *= is_film_held_ ? 0 : std::exp2(film_speed_);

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

void App::save(const std::string& path, std::string news) {
    save_game(path, session_->game());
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
    const Game& game = session_->game();
    const Reading& reading = session_->player().reading;
    const StyledText& page = game.world.level.terminals[reading.terminal].pages[reading.page].text;
    const bool uses_pad = devices_.uses_pad();
    std::string notes =
        is_campaign(game.scenario->map().path()) ? key_notes(page, preferences_.bindings, uses_pad) : "";
    // The terminal's own last line names the keyboard's, which cannot be rebound.
    if (uses_pad) notes += fmt::format("{}Space → Pad A     Esc → Pad B", notes.empty() ? "" : "     ");
    if (!notes.empty()) draw_note(overlay, "Your controls:  " + notes);
}

void App::draw_film_progress(Overlay& overlay) const {
    const Index position = session_->ticks_replayed();
    const Index length = count_of(session_->film().inputs);
    const bool uses_pad = devices_.uses_pad();
    draw_film_bar(overlay, static_cast<float>(position) / static_cast<float>(std::max(length, 1)),
                  fmt::format("{} / {}    {}", duration_text(position), duration_text(length),
                              is_film_held_ ? "Paused" : fmt::format("{}×", std::exp2(film_speed_))),
                  fmt::format("{}: {}     ← →: speed     {}: menu", uses_pad ? "A" : "Space",
                              is_film_held_ ? "play" : "pause", uses_pad ? "Start" : "Esc"));
}

}  // namespace talus
