// The window's whole life: the title, menus, play and films. App.cpp has the loop, AppFlow.cpp how one thing leads
// to the next, AppPlay.cpp what happens during a game, AppFilm.cpp during a film, and AppReload.cpp what happens
// when a game's files change.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "Client/Controls.h"
#include "Client/Input/InputDevices.h"
#include "Client/PlayerFolder.h"
#include "Client/Preferences/PreferencesFile.h"
#include "Client/Session.h"
#include "Client/Window.h"
#include "Platform/FileWatch.h"
#include "Render/OpenGL/OverlayPainter.h"
#include "Shell/Menus/MenuPages.h"

namespace talus {

class App {
public:
    /// `window` is open, and `preferences` are those of `file` with the command line's changes. All that is given
    /// by reference must outlive it.
    App(GameOptions options, Window& window, PlayerFolder library, PreferencesFile& file,
        const Preferences& preferences, Warnings& warnings);

    /// Until the player quits. Returns the exit status.
    int run();

private:
    /// Makes a game, with or without the slopes.
    using Loader = std::function<GameState(bool is_flat)>;

    // App.cpp
    void frame(double seconds);
    void handle(const InputEvent& event);
    void apply_preferences();
    void draw(double seconds);
    void name_window();
    gl::TextureFilter filter() const;
    void toast(std::string text);
    /// Does something that may meet a bad file, and shows the problem if it does.
    void guarded(const std::function<void()>& work);
    void show_problem(const InputError& error, std::vector<Offer> offers = {});
    void show_warnings();

    // AppFlow.cpp
    void begin();
    void open_scenario();
    void show_title();
    void obey(const Command& command);
    void load_then(const Loader& load, const std::function<void(GameState)>& then);
    void new_game(int level);
    /// `scenario` is where the player says that its scenario is.
    void open_stored(const std::string& path, const std::string& scenario = {});
    void start(GameState game, bool is_level_start);
    void take_over(std::unique_ptr<Session> session);
    void end_session();
    void take_exit(const std::string& scenario = {});
    void show_chapter();
    void show_ending();
    void refresh_lists();

    // AppPlay.cpp
    void handle_in_game(const InputEvent& event);
    void act(Action action);
    void pause();
    void run_ticks(double seconds);
    void after_tick();
    void save(const std::string& path, std::string news, std::string name = {});
    void quick_save();
    void quick_load();
    void draw_session(Overlay& overlay);
    void draw_terminal_keys(Overlay& overlay) const;

    // AppFilm.cpp
    void handle_in_film(const InputEvent& event);
    void wind_by(std::int64_t ticks);
    void wind_to_pointer(ScreenPoint at);
    void wind_film();
    void draw_film_progress(Overlay& overlay) const;

    // AppReload.cpp
    void start_watching();
    void watch_files(double seconds);
    void reload();

    GameOptions options_;
    /// The saved game or the film on the command line, if any.
    std::string named_stored_file_;
    std::string known_files_ = known_files_path();
    Window& window_;
    PlayerFolder library_;
    PreferencesFile& preferences_file_;
    Preferences preferences_;
    /// As the window last heard them.
    Preferences applied_;
    Size window_size_ = window_.size();
    double seconds_since_keeping_ = 0;
    Warnings& warnings_;
    std::set<std::string> warnings_shown_;
    std::optional<int> exit_status_;

    InputDevices devices_;
    Controls controls_{preferences_};
    GameSound sound_{SoundOutput::device};
    TraceWriter trace_;
    Fonts fonts_;
    gl::OverlayPainter painter_;
    // These two are made anew in each frame, and kept for their memory.
    Overlay overlay_{{}, fonts_};
    std::string title_;

    MenuStack menus_;
    MenuFacts facts_;
    MenuPages pages_{menus_, preferences_, facts_, [this](const Command& command) { obey(command); }};
    std::string toast_;
    double toast_seconds_ = 0;
    /// A card with no picture goes by itself when this runs out.
    std::optional<double> card_seconds_;

    /// The title's. A saved game or a film brings its own.
    std::shared_ptr<const Scenario> scenario_;
    std::unique_ptr<Backdrop> backdrop_;

    std::unique_ptr<Session> session_;
    std::optional<GameState> level_start_;
    std::optional<GameState> last_save_;
    std::optional<FileWatch> watch_;
    /// Why the files on disk are not the ones being played. Empty if they are.
    std::string reload_problem_;
    TickClock clock_;
    /// The level's sound waits for its chapter screen's to finish.
    bool has_level_sound_ = false;
    /// The time that loading took is not played.
    bool has_just_loaded_ = false;
    int ticks_dead_ = 0;
    int map_zoom_ = ViewOptions{}.map_zoom;
    /// A power of two.
    int film_speed_ = 0;
    bool is_film_held_ = false;
    /// The tick of the film that is being wound to.
    std::optional<Index> wind_target_;
    bool is_dragging_film_ = false;
};

}  // namespace talus
