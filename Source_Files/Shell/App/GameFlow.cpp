#include "Shell/App/GameFlow.h"

#include <fmt/core.h>

#include <utility>

#include "Client/Banners.h"
#include "Client/ScenarioPictures.h"
#include "Core/Program.h"
#include "Core/Text.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

/// Shows the level's chapter screen with its sound, or else the level's name for a moment.
void show_chapter_screen(AppContext& app, const GameState& game) {
    constexpr double seconds_without_picture = 2.5;
    constexpr int first_chapter_sound_id = 1500;
    std::optional<Image> picture =
        game.scenario ? ScenarioPictures(game.scenario).chapter_screen(game.level_number) : std::nullopt;
    app.pages.splash(game.world.level.name, game.reference.name,
                     picture ? std::make_shared<const Image>(std::move(*picture)) : nullptr);
    if (!picture) app.menus.set_timeout(seconds_without_picture);
    if (!game.scenario) return;
    if (const auto sound = game.scenario->map_resource("snd ", first_chapter_sound_id + game.level_number))
        app.sound.play_resource(*sound, game.scenario->map().path(), app.warnings);
}

/// Stacks the scenario's end screens on top of the open menus.
void show_end_screens(AppContext& app, const GameState& game) {
    std::vector<Image> pictures =
        game.scenario ? ScenarioPictures(game.scenario).end_screens() : std::vector<Image>();
    const std::string summary =
        fmt::format("{}  ·  {}  ·  {}", game.reference.name, difficulty_name(game.world.difficulty),
                    duration_text(game.world.ticks));
    if (pictures.empty()) app.pages.splash("The end", summary, nullptr);
    // The last screen is opened first, so that the first ends up on top.
    for (; !pictures.empty(); pictures.pop_back())
        app.pages.splash("The end", summary, std::make_shared<const Image>(std::move(pictures.back())));
}

}  // namespace

void GameFlow::begin() {
    GameOptions& options = app_.options.game;
    if (is_saved_game(options.scenario.path) || is_film(options.scenario.path)) {
        stored_file_ = std::exchange(options.scenario.path, {});
        return open_stored(stored_file_, app_.options.moved_scenario);
    }
    title_.open_scenario();
    options.level || options.at || options.polygon ? new_game(options, false) : show_title();
}

void GameFlow::execute(const AppCommand& command) {
    using Kind = AppCommand::Kind;
    switch (command.kind) {
        case Kind::new_game: {
            GameOptions options = options_for_level(command.level, app_.options.game);
            options.difficulty = app_.preferences.difficulty;
            return new_game(options, true);
        }
        case Kind::open: return open_stored(command.path);
        case Kind::erase:
            remove_file(command.path);
            return app_.refresh_save_lists(screen_ ? screen_->state().scenario.get() : title_.scenario());
        case Kind::pause: return pause(screen_->film && screen_->game.game().replay()->has_ended());
        case Kind::resume: return app_.menus.close_all();
        case Kind::save: saver_.save(screen_->game, command.text); return app_.menus.close_all();
        case Kind::quick_save: return saver_.quick_save(screen_->game);
        case Kind::quick_load: {
            const std::string path = saver_.quick_load_path(screen_->state());
            if (is_file(path)) open_stored(path);
            return app_.notices.toast(is_file(path) ? "Loaded the quick save" : "This map has no quick save");
        }
        case Kind::seek: screen_->film->seek_by(command.ticks); return app_.menus.close_all();
        case Kind::keep_film:
            save_film(app_.folder.new_film_path(), screen_->game.game().recording().value());
            return app_.notices.toast("The film is kept");
        case Kind::follow_exit: return follow_exit();
        case Kind::restart_level:
            if (!level_start_) level_start_ = restart_level(screen_->state(), app_.warnings);
            return start(Game(*level_start_));
        case Kind::return_to_save:
            if (screen_->state().level_number != saver_.last_save.value().level_number) level_start_.reset();
            return start(Game(*saver_.last_save));
        case Kind::show_title: return show_title();
        case Kind::quit: app_.exit_status = exit_done;
    }
}

void GameFlow::show_title() {
    title_.open_scenario();
    app_.menus.close_all();
    app_.pages.title();
    reporting_errors([this] { end_game(); });
    reloader_.watch(nullptr);
    title_.load();
}

void GameFlow::pause(bool is_film_over) {
    app_.refresh_save_lists(screen_->state().scenario.get());
    app_.model.can_save = screen_->state().local_player().is_alive();
    app_.model.has_last_save = saver_.last_save.has_value();
    if (!screen_->film) return app_.model.can_save ? app_.pages.pause() : app_.pages.death();
    screen_->film->stop_dragging();
    app_.pages.film(is_film_over);
}

void GameFlow::load_then(const Loader& load, const std::function<void(GameState)>& then) {
    std::optional<GameState> game;
    try {
        game = load(false);
    } catch (const InputError& error) {
        std::vector<DialogButton> buttons;
        try {
            buttons.push_back({"Play it flat", [then, flat = load(true)] { then(flat); }});
        } catch (const InputError&) {
            buttons.clear();  // More than the slopes is broken.
        }
        return show_error(error, buttons);
    }
    then(std::move(*game));
}

void GameFlow::new_game(const GameOptions& options, bool shows_chapter) {
    const auto load = [&](bool without_slopes) {
        GameOptions chosen = options;
        if (without_slopes) chosen.scenario.without_slopes = true;
        return load_game(chosen, app_.warnings);
    };
    load_then(load, [this, shows_chapter](GameState state) {
        start(Game(std::move(state)));
        level_start_ = screen_->state();
        saver_.last_save.reset();
        if (shows_chapter) show_chapter_screen(app_, screen_->state());
    });
}

void GameFlow::open_stored(const std::string& path, const std::string& scenario) {
    ScenarioSearch search = search_for(app_.options);
    search.scenario = scenario;
    // --shapes and --sounds apply only to the game that the command line names.
    if (title_.scenario() != nullptr) search.shapes_file = search.sounds_file = "";
    const DialogButton find = app_.pages.find_scenario_button(
        folder_of(absolute_path(path)), [this, path](const std::string& found) { open_stored(path, found); });
    try {
        if (is_film(path)) {
            start(Game(load_film(path, search, app_.warnings), true));
        } else {
            start(Game(load_saved_game(path, search, app_.warnings)));
            saver_.last_save = screen_->state();
            level_start_.reset();
        }
    } catch (const MissingScenario& error) {
        return show_error(error, {find});
    }
    const GameState& game = screen_->state();
    if (!game.scenario) {
        app_.pages.message(
            "Where is the scenario?",
            fmt::format("This was played in “{}”, which was not found. It plays the same without it, but "
                        "with the stand-in pictures and sounds.",
                        excerpt(game.reference.name)),
            {find, {"Go on without it"}});
    } else if (title_.scenario() == nullptr) {
        title_.adopt_scenario(game);
    }
}

void GameFlow::start(Game game) {
    auto next = std::make_unique<GameScreen>(app_, std::move(game));
    check_outputs(app_.options, stored_file_, next->state());
    app_.menus.close_all();
    title_.unload();
    reporting_errors([this] { end_game(); });
    screen_ = std::move(next);
    after_level_load();
}

void GameFlow::after_level_load() {
    const GameState& game = screen_->state();
    // A film keeps the files that it started with.
    reloader_.watch(screen_->film ? nullptr : game.scenario.get());
    add_to_recent_files(game, recent_files_path());
    app_.has_just_loaded = true;
}

void GameFlow::end_game() {
    if (const std::unique_ptr<GameScreen> ended = std::move(screen_)) saver_.write_final_files(ended->game.game());
}

void GameFlow::follow_exit(const std::string& scenario) {
    const GameState& game = screen_->state();
    const bool needs_scenario = scenario.empty() && exit_needs_scenario(game);
    if (screen_->film && (needs_scenario || !exit_leads_to_level(game))) return pause(true);
    if (!exit_leads_to_level(game)) {
        const GameState last = game;  // Showing the title destroys `game`.
        reporting_errors([this] { show_title(); });
        return show_end_screens(app_, last);
    }
    if (needs_scenario) {
        const auto save_and_leave = [this] {
            saver_.save(screen_->game);
            show_title();
        };
        return app_.pages.message(
            "Where is the scenario?",
            fmt::format("The next level is in “{}”, which was not found.", excerpt(game.reference.name)),
            {app_.pages.find_scenario_button(absolute_path(""),
                                             [this](const std::string& found) { follow_exit(found); }),
             {"Save, and leave to the title", save_and_leave}});
    }
    const auto load = [&](bool without_slopes) {
        GameState left = game;
        if (without_slopes && !screen_->film) left.options.scenario.without_slopes = true;
        if (!scenario.empty()) left.options.scenario.path = scenario;
        return state_after_exit(left, app_.warnings);
    };
    load_then(load, [this](GameState next) {
        app_.menus.close_all();
        screen_->game.enter_level(std::move(next), app_.warnings);
        level_start_ = screen_->state();
        after_level_load();
        if (!screen_->film) show_chapter_screen(app_, screen_->state());
    });
}

void GameFlow::reload_if_changed(double seconds) {
    std::unique_ptr<GameScreen> next = screen_ ? reloader_.poll(seconds, *screen_, saver_.last_save) : nullptr;
    if (!next) return;
    reporting_errors([this] { end_game(); });
    screen_ = std::move(next);
    level_start_.reset();
    app_.has_just_loaded = true;
}

void GameFlow::draw(Overlay& overlay, double seconds) {
    // Some pictures are read only when they come into view, so drawing too can meet a broken file.
    try {
        screen_ ? screen_->draw(overlay) : title_.draw(overlay, seconds);
    } catch (const InputError& error) {
        title_.unload();
        if (screen_) reporting_errors([this] { show_title(); });
        show_error(error);
    }
}

void GameFlow::reporting_errors(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        show_error(error);
    }
}

void GameFlow::show_error(const InputError& error, std::vector<DialogButton> buttons) {
    fmt::print(stderr, "{}\n", error.what());
    if (app_.menus.is_open()) {
        buttons.push_back({"Back to the menu"});
    } else if (screen_ && !screen_->state().world.next_level) {
        buttons.push_back({"Back to the menu", [this] { execute({AppCommand::Kind::pause}); }});
    } else if (title_.scenario() != nullptr) {
        buttons.push_back({"Back to the menu", [this] { show_title(); }});
    } else {
        const auto open_bundled = [this] {
            app_.options.game.scenario = {};
            show_title();
        };
        buttons.push_back({"Open the bundled scenario", open_bundled});
        buttons.push_back({"Quit", [this] { app_.exit_status = exit_bad_input; }});
    }
    app_.pages.message("There is a problem", format_for_screen(error.what()), buttons);
}

}  // namespace talus
