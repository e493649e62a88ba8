#include "Shell/App/App.h"

#include <cassert>
#include <chrono>
#include <thread>
#include <utility>

#include "Client/Banners.h"
#include "Core/Program.h"
#include "Shell/App/GameFlow.h"
#include "Shell/Menus/MenuDrawing.h"

namespace talus {
namespace {

/// Keeps the window, the volumes and the preferences file in step with `AppContext::preferences`.
class PreferenceSync {
public:
    PreferenceSync(AppContext& app, PreferencesFile& file) : app_(app), file_(file) {
        file.set_baseline(applied_);
        app.window.set_vsync(applied_.vsync);
        if (applied_.full_screen) app.window.set_full_screen(true);
    }

    /// Applies what has changed since the last call, and notes a window size that the player has dragged to.
    void apply() {
        Window& window = app_.window;
        Preferences& wanted = app_.preferences;
        const Size last_size = std::exchange(window_size_, window.size());
        if (last_size != window_size_ && !applied_.full_screen)
            wanted.window_size = applied_.window_size = window_size_;

        const Preferences before = std::exchange(applied_, wanted);
        if (before.full_screen != wanted.full_screen) window.set_full_screen(wanted.full_screen);
        if (before.window_size != wanted.window_size) window.set_size(wanted.window_size);
        if (before.vsync != wanted.vsync) window.set_vsync(wanted.vsync);
        app_.sound.set_volumes({wanted.effects_volume / 100.0, wanted.music_volume / 100.0});
    }

    /// Saves any changes, at most once a second. Throws InputError, as does `save`.
    void save_periodically(double seconds) {
        seconds_since_save_ += seconds;
        if (seconds_since_save_ <= 1) return;
        seconds_since_save_ = 0;
        save();
    }

    void save() { file_.save_changes(app_.preferences); }

private:
    AppContext& app_;
    PreferencesFile& file_;
    Preferences applied_ = app_.preferences;
    Size window_size_ = app_.window.size();
    double seconds_since_save_ = 0;
};

/// The window's main loop: in each frame it polls input, advances the game and draws.
class App {
public:
    App(const ProgramOptions& options, Window& window, const PlayerFolder& folder, PreferencesFile& file,
        const Preferences& preferences, Warnings& warnings)
        : app_{options,     window,   folder,
               preferences, warnings, [this](const AppCommand& command) { flow_.execute(command); }},
          preference_sync_(app_, file) {}

    /// Runs until the player quits, and returns the exit status.
    int run() {
        using Clock = std::chrono::steady_clock;
        // Without vertical sync, these minimums keep the loop from spinning.
        constexpr std::chrono::milliseconds min_game_frame{2};
        constexpr std::chrono::milliseconds min_menu_frame{16};

        flow_.reporting_errors([this] { flow_.begin(); });
        for (Clock::time_point last_frame = Clock::now(); !app_.exit_status;) {
            const Clock::time_point now = Clock::now();
            const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
            frame(std::exchange(app_.has_just_loaded, false) ? 0 : elapsed.count());
            std::this_thread::sleep_until(now + (app_.menus.is_open() ? min_menu_frame : min_game_frame));
        }
        flow_.end_game();
        preference_sync_.save();
        return *app_.exit_status;
    }

private:
    void frame(double seconds) {
        MenuStack& menus = app_.menus;
        for (const InputEvent& event : app_.devices.poll(seconds, app_.window.density())) {
            flow_.reporting_errors([&] { handle(event); });
            if (app_.exit_status) return;
        }
        if (menus.times_out(seconds)) flow_.reporting_errors([this] { handle({.ui_key = UiKey::choose}); });
        flow_.reload_if_changed(seconds);
        assert(menus.is_open() || flow_.screen() != nullptr);
        flow_.reporting_errors([&] {
            if (app_.menus.is_open()) return;
            if (const auto command = flow_.screen()->advance(app_.has_just_loaded ? 0 : seconds))
                flow_.execute(*command);
        });
        app_.notices.show_new(app_.warnings, app_.pages);

        preference_sync_.apply();
        flow_.reporting_errors([&] { preference_sync_.save_periodically(seconds); });
        GameScreen* const screen = flow_.screen();
        if (screen != nullptr) {
            app_.model.level_name = screen->state().world.level.name;
            app_.model.difficulty = screen->state().world.difficulty;
            if (menus.is_open()) screen->game.controls().release_all();
        }
        InputDevices::set_text_input(menus.is_open() && menus.top().typed != nullptr);
        app_.sound.set_paused(screen != nullptr &&
                              (menus.is_open() || (screen->film && screen->film->is_paused())));
        app_.sound.update_music();
        app_.window.capture_mouse(!menus.is_open() && !screen->film);
        draw(seconds);
        update_title();
    }

    void handle(const InputEvent& event) {
        using Kind = InputEvent::Kind;
        if (event.kind == Kind::quit) {
            app_.exit_status = exit_done;
        } else if (event.kind == Kind::pad_added) {
            app_.notices.toast("A controller is connected");
        } else if (event.kind == Kind::pad_removed || event.kind == Kind::focus_lost) {
            if (event.kind == Kind::pad_removed) app_.notices.toast("A controller is disconnected");
            if (!app_.menus.is_open() && !flow_.screen()->film) flow_.execute({AppCommand::Kind::pause});
        } else if (event.ui_key == UiKey::full_screen && event.kind == Kind::pressed) {
            if (!event.is_repeat) app_.preferences.full_screen = !app_.preferences.full_screen;
        } else if (!app_.menus.is_open()) {
            if (const auto command = flow_.screen()->handle(event, overlay_)) flow_.execute(*command);
        } else if (const std::optional<MenuSound> sound = app_.menus.handle(event)) {
            preference_sync_.apply();  // First, so that a volume slider is heard at its new volume.
            app_.sound.play(*sound);
        }
    }

    void draw(double seconds) {
        MenuStack& menus = app_.menus;
        overlay_.restart(app_.window.drawable_size(), fonts_);
        app_.window.backend().clear();
        if (!menus.is_open() || menus.top().style != MenuStyle::splash) flow_.draw(overlay_, seconds);
        if (menus.is_open())
            menus.set_layout(draw_menu(overlay_, menus.top(), menus.cursor(), app_.devices.uses_pad()));
        if (!flow_.reload_error().empty())
            draw_error_banner(overlay_, "Not reloaded: this is the last good version", flow_.reload_error());
        app_.notices.draw_toast(overlay_, seconds);
        app_.window.backend().draw_overlay(overlay_);
        app_.window.present();
    }

    void update_title() {
        const GameScreen* const screen = flow_.screen();
        title_ = "Talus";
        const auto add = [this](std::string_view part) { title_.append(part.empty() ? "" : " - ").append(part); };
        add(screen != nullptr ? app_.model.level_name : app_.model.scenario_name);
        if (app_.menus.is_open()) {
            const Menu menu = app_.menus.top();
            add(menu.style == MenuStyle::splash && screen != nullptr ? "Chapter" : menu.title);
        } else {
            add(screen->status());
        }
        if (!flow_.reload_error().empty()) add("Not reloaded");
        app_.window.set_title(title_);
    }

    AppContext app_;
    PreferenceSync preference_sync_;
    GameFlow flow_{app_};
    Fonts fonts_;
    // These two are rebuilt in each frame, and are members only to reuse their memory.
    Overlay overlay_{{}, fonts_};
    std::string title_;
};

}  // namespace

int run_app(const ProgramOptions& options, Window& window, const PlayerFolder& folder, PreferencesFile& file,
            const Preferences& preferences, Warnings& warnings) {
    return App(options, window, folder, file, preferences, warnings).run();
}

}  // namespace talus
