#include "Shell/App/App.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "Client/Banners.h"
#include "Core/Program.h"
#include "Shell/Menus/MenuArt.h"
#include "Shell/Menus/MenuDrawing.h"

namespace talus {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// Where the driver does not wait for the screen, these keep the loop from spinning.
constexpr auto shortest_frame = 2ms;
constexpr auto shortest_menu_frame = 16ms;

constexpr double toast_life_seconds = 3;
constexpr double toast_fade_seconds = 0.5;
constexpr double seconds_between_keeping = 1;
constexpr int most_warnings_shown = 5;

}  // namespace

App::App(GameOptions options, Window& window, PlayerFolder library, PreferencesFile& file,
         const Preferences& preferences, Warnings& warnings)
    : options_(std::move(options)),
      window_(window),
      library_(std::move(library)),
      preferences_file_(file),
      preferences_(preferences),
      applied_(preferences),
      warnings_(warnings),
      trace_(options_.trace_file) {
    file.start_from(preferences);
    window_.set_vsync(preferences.vsync);
    if (preferences.full_screen) window_.set_full_screen(true);
    facts_.desktop = window_.desktop_size();
}

int App::run() {
    guarded([this] { begin(); });
    for (Clock::time_point last_frame = Clock::now(); !exit_status_;) {
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
        frame(std::exchange(has_just_loaded_, false) ? 0 : elapsed.count());
        std::this_thread::sleep_until(now + (menus_.is_open() ? shortest_menu_frame : shortest_frame));
    }
    end_session();
    preferences_file_.keep(preferences_);
    return *exit_status_;
}

void App::frame(double seconds) {
    for (const InputEvent& event : devices_.poll(seconds, window_.density())) {
        guarded([&] { handle(event); });
        // Until then, there is always a menu or a game.
        if (exit_status_) return;
    }
    if (card_seconds_) *card_seconds_ -= seconds;
    if (card_seconds_ && *card_seconds_ < 0) guarded([this] { handle({.ui_key = UiKey::choose}); });
    watch_files(seconds);
    if (!menus_.is_open()) guarded([&] { run_ticks(has_just_loaded_ ? 0 : seconds); });
    show_warnings();
    if (menus_.is_open()) controls_.release_all();
    InputDevices::set_text_input(menus_.is_open() && menus_.top().typed != nullptr);

    apply_preferences();
    seconds_since_keeping_ += seconds;
    if (seconds_since_keeping_ > seconds_between_keeping) {
        seconds_since_keeping_ = 0;
        guarded([this] { preferences_file_.keep(preferences_); });
    }
    sound_.set_paused(session_ && (menus_.is_open() || is_film_held_));
    sound_.update_music();
    window_.capture_mouse(!menus_.is_open() && !session_->is_replay());
    draw(seconds);
    name_window();
}

void App::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::quit) {
        exit_status_ = exit_done;
    } else if (event.kind == Kind::pad_added) {
        toast("A controller is connected");
    } else if (event.kind == Kind::pad_removed || event.kind == Kind::focus_lost) {
        if (event.kind == Kind::pad_removed) toast("A controller is disconnected");
        if (!menus_.is_open() && !session_->is_replay()) pause();
    } else if (event.ui_key == UiKey::full_screen && event.kind == Kind::pressed) {
        if (!event.is_repeat) preferences_.full_screen = !preferences_.full_screen;
    } else if (menus_.is_open()) {
        if (const std::optional<MenuSound> sound = menus_.handle(event)) {
            apply_preferences();
            sound_.play(*sound);
        }
    } else if (session_->is_replay()) {
        handle_in_film(event);
    } else {
        handle_in_game(event);
    }
}

void App::apply_preferences() {
    // The player may also drag the window to a new size.
    const Size seen = std::exchange(window_size_, window_.size());
    if (seen != window_size_ && !applied_.full_screen)
        preferences_.window_size = applied_.window_size = window_size_;

    const Preferences before = std::exchange(applied_, preferences_);
    if (before.full_screen != preferences_.full_screen) window_.set_full_screen(preferences_.full_screen);
    if (before.window_size != preferences_.window_size) window_.set_size(preferences_.window_size);
    if (before.vsync != preferences_.vsync) window_.set_vsync(preferences_.vsync);
    sound_.set_volumes({preferences_.effects_volume / 100.0, preferences_.music_volume / 100.0});
}

gl::TextureFilter App::filter() const {
    return filter_for(preferences_);
}

void App::draw(double seconds) {
    Overlay& overlay = overlay_;
    overlay.restart(window_.drawable_size(), fonts_);
    gl::clear_screen();
    if (!menus_.is_open() || menus_.top().shape != MenuShape::card) {
        // Some pictures are read only when they first come into view, so drawing too can meet a bad file.
        try {
            if (session_) {
                draw_session(overlay);
            } else if (backdrop_) {
                backdrop_->draw(seconds, overlay.size());
            } else {
                draw_ridges(overlay);
            }
        } catch (const InputError& error) {
            const bool was_in_game = session_ != nullptr;
            backdrop_.reset();
            if (was_in_game) guarded([this] { show_title(); });
            show_problem(error);
        }
    }
    if (menus_.is_open())
        menus_.note_layout(draw_menu(overlay, menus_.top(), menus_.cursor(), devices_.uses_pad()));
    if (!reload_problem_.empty())
        draw_error_banner(overlay, "Not reloaded: this is the last good version", reload_problem_);
    if (toast_seconds_ > 0) draw_toast(overlay, toast_, static_cast<float>(toast_seconds_ / toast_fade_seconds));
    toast_seconds_ -= seconds;
    painter_.paint(overlay);
    window_.present();
}

void App::name_window() {
    title_ = "Talus";
    const auto add = [this](std::string_view part) { title_.append(part.empty() ? "" : " - ").append(part); };
    add(session_ ? facts_.level_name : facts_.scenario_name);
    if (menus_.is_open()) {
        const Menu menu = menus_.top();
        add(menu.shape == MenuShape::card && session_ ? "Chapter" : menu.title);
    } else if (session_->is_replay()) {
        add(is_film_held_ ? "Film held" : "Film");
    } else if (session_->player().reading.is_open()) {
        add("Terminal");
    }
    if (!reload_problem_.empty()) add("Not reloaded");
    window_.set_title(title_);
}

void App::toast(std::string text) {
    toast_ = std::move(text);
    toast_seconds_ = toast_life_seconds;
}

void App::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        show_problem(error);
    }
}

void App::show_problem(const InputError& error, std::vector<Offer> offers) {
    fmt::print(stderr, "{}\n", error.what());
    card_seconds_.reset();
    if (menus_.is_open()) {
        offers.push_back({"Back to the menu"});
    } else if (session_ && !session_->game().world.next_level) {
        offers.push_back({"Back to the menu", [this] { pause(); }});
    } else if (scenario_) {
        offers.push_back({"Back to the menu", [this] { show_title(); }});
    } else {
        const auto open_bundled = [this] {
            options_.scenario = {};
            show_title();
        };
        offers.push_back({"Open the bundled scenario", open_bundled});
        offers.push_back({"Quit", [this] { exit_status_ = exit_bad_input; }});
    }
    pages_.message("There is a problem", format_for_screen(error.what()), offers);
}

void App::show_warnings() {
    std::string text;
    int count = 0;
    const Warnings gathered = std::exchange(warnings_, {});
    for (const std::string& message : gathered.messages()) {
        if (!warnings_shown_.insert(message).second) continue;
        fmt::print(stderr, "{}\n", message);
        if (++count <= most_warnings_shown) text += (count > 1 ? "\n\n" : "") + format_for_screen(message);
    }
    if (count == 0) return;
    if (count > most_warnings_shown)
        text += fmt::format("\n\nAnother {} went to standard error.", count - most_warnings_shown);
    card_seconds_.reset();
    pages_.message("Before you play", text, {{"Continue"}});
}

}  // namespace talus
