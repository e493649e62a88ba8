#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Client/OutputCheck.h"
#include "Client/ScenarioPictures.h"
#include "Core/Program.h"
#include "Core/Text.h"
#include "Game/Saves/SavedGame.h"
#include "Platform/Disk.h"
#include "Shell/App/App.h"

namespace talus {
namespace {

constexpr double plain_card_seconds = 2.5;
/// A chapter screen's sound is the resource with this number plus its level's.
constexpr int first_chapter_resource = 1500;

bool names_a_start(const GameOptions& options) {
    return options.level || options.at || options.polygon;
}

/// For a level from the menu, to which the command line's place does not apply.
GameOptions for_level(GameOptions options, int level, bool is_flat) {
    options.scenario.without_slopes = options.scenario.without_slopes || is_flat;
    return options_for_level(level, std::move(options));
}

}  // namespace

void App::begin() {
    if (is_saved_game(options_.scenario.path) || is_film(options_.scenario.path)) {
        named_stored_file_ = std::exchange(options_.scenario.path, {});
        open_stored(named_stored_file_, options_.moved_scenario);
        return;
    }
    open_scenario();
    if (!names_a_start(options_)) {
        show_title();
        return;
    }
    const auto load = [this](bool is_flat) {
        GameOptions options = options_;
        options.scenario.without_slopes = options.scenario.without_slopes || is_flat;
        return load_game(options, warnings_);
    };
    load_then(load, [this](GameState game) { start(std::move(game), true); });
}

void App::open_scenario() {
    ScenarioOptions choice = options_.scenario;
    if (choice.path.empty()) choice.path = bundled_folder();
    // Only the levels' names are wanted here. A bad slopes file is met when a level loads, with the offer to go
    // without.
    choice.without_slopes = true;
    scenario_ = std::make_shared<const Scenario>(choice, warnings_);
}

void App::show_title() {
    if (!scenario_) open_scenario();
    menus_.close_all();
    card_seconds_.reset();
    pages_.title();
    guarded([this] { end_session(); });
    facts_.scenario_name = scenario_->name();
    facts_.levels.clear();
    for (const int number : scenario_->map().level_numbers())
        facts_.levels.push_back({number, scenario_->map().level_name(number)});
    refresh_lists();
    // Now that it is known whether there is a game to continue.
    if (menus_.top().shape == MenuShape::title) {
        menus_.close();
        pages_.title();
    }

    try {
        GameOptions options = for_level(options_, facts_.levels.front().number, false);
        options.without_monsters = true;
        backdrop_ = std::make_unique<Backdrop>(load_game(options, warnings_), filter());
    } catch (const InputError&) {
        // The ridges stand in. Whoever starts that level is told what is wrong with it.
        backdrop_.reset();
    }
    has_just_loaded_ = true;
    sound_.start_title(*scenario_, warnings_);
}

void App::refresh_lists() {
    const Scenario* const scenario = (session_ ? session_->game().scenario : scenario_).get();
    facts_.saves = library_.saves(scenario);
    facts_.films = library_.films(scenario);
}

void App::obey(const Command& command) {
    using Kind = Command::Kind;
    switch (command.kind) {
        case Kind::new_game: new_game(command.level); break;
        case Kind::open: open_stored(command.path); break;
        case Kind::erase:
            remove_file(command.path);
            refresh_lists();
            break;
        case Kind::resume: menus_.close_all(); break;
        case Kind::save:
            save(library_.new_save_path(), "Saved", command.text);
            menus_.close_all();
            break;
        case Kind::wind:
            wind_by(command.ticks);
            menus_.close_all();
            break;
        case Kind::keep_film:
            save_film(library_.new_film_path(), session_->film());
            toast("The film is kept");
            break;
        case Kind::restart_level:
            if (!level_start_) level_start_ = restart_level(session_->game(), warnings_);
            start(*level_start_, true);
            break;
        case Kind::return_to_save:
            if (last_save_) start(*last_save_, false);
            break;
        case Kind::show_title: show_title(); break;
        case Kind::quit: exit_status_ = exit_done; break;
    }
}

void App::load_then(const Loader& load, const std::function<void(GameState)>& then) {
    std::optional<GameState> game;
    try {
        game = load(false);
    } catch (const InputError& error) {
        std::vector<Offer> offers;
        try {
            offers.push_back({"Play it flat", [then, flat = load(true)] { then(flat); }});
        } catch (const InputError&) {
            offers.clear();  // So it is not only the slopes that are at fault.
        }
        show_problem(error, offers);
        return;
    }
    then(std::move(*game));
}

void App::new_game(int level) {
    const auto load = [this, level](bool is_flat) {
        GameOptions options = for_level(options_, level, is_flat);
        options.difficulty = preferences_.difficulty;
        return load_game(options, warnings_);
    };
    load_then(load, [this](GameState game) {
        start(std::move(game), true);
        last_save_.reset();
        show_chapter();
    });
}

void App::open_stored(const std::string& path, const std::string& scenario) {
    ScenarioSearch search = search_for(options_);
    search.scenario = scenario;
    // Those of the command line are for the game that it names.
    if (scenario_) search.shapes_file = search.sounds_file = "";
    const Offer find = pages_.offer_to_find_scenario(
        folder_of(absolute_path(path)), [this, path](const std::string& found) { open_stored(path, found); });
    try {
        if (is_film(path)) {
            take_over(std::make_unique<Session>(load_film(path, search, warnings_), sound_, trace_, filter()));
        } else {
            start(load_saved_game(path, search, warnings_), false);
            last_save_ = session_->game();
            level_start_.reset();
        }
    } catch (const MissingScenario& error) {
        return show_problem(error, {find});
    }
    const GameState& game = session_->game();
    if (!game.scenario) {
        pages_.message(
            "Where is the scenario?",
            fmt::format("This was played in “{}”, which was not found. It plays the same without it, but "
                        "with the stand-in pictures and sounds.",
                        excerpt(game.reference.name)),
            {find, {"Go on without it"}});
    } else if (!scenario_) {
        // The program was started on this file, so the title is that of its scenario.
        options_.scenario = game.options.scenario;
        options_.scenario.rules = marathon_rules;
        scenario_ = game.scenario;
    }
}

void App::start(GameState game, bool is_level_start) {
    const bool is_same_level = session_ && session_->game().level_number == game.level_number;
    take_over(std::make_unique<Session>(std::move(game), sound_, trace_, filter()));
    if (is_level_start) level_start_ = session_->game();
    if (!is_level_start && !is_same_level) level_start_.reset();
}

void App::take_over(std::unique_ptr<Session> session) {
    check_outputs(options_, named_stored_file_, session->game());
    menus_.close_all();
    card_seconds_.reset();
    backdrop_.reset();
    guarded([this] { end_session(); });
    session_ = std::move(session);
    start_watching();
    remember_files_of(session_->game(), known_files_);
    facts_.level_name = session_->game().world.level.name;
    facts_.difficulty = session_->game().world.difficulty;
    controls_.release_all();
    has_level_sound_ = false;
    has_just_loaded_ = true;
    ticks_dead_ = 0;
    film_speed_ = 0;
    is_film_held_ = false;
    wind_target_.reset();
}

void App::end_session() {
    const std::unique_ptr<Session> ended = std::move(session_);
    if (!ended || ended->is_replay() || ended->film().length() == 0) return;
    if (!options_.film_file.empty()) save_film(options_.film_file, ended->film());
    if (!options_.save_file.empty()) save_game(options_.save_file, ended->game());
    try {
        save_film(library_.last_film_path(), ended->film());
    } catch (const InputError& error) {
        warnings_.add({"Films"}, fmt::format("the last game's film is lost.\n{}", error.what()));
    }
}

void App::take_exit(const std::string& scenario) {
    const GameState& game = session_->game();
    if (!exit_leads_to_level(game)) return session_->is_replay() ? pages_.film(true) : show_ending();
    const auto load = [this, scenario](bool is_flat) {
        GameState left = session_->game();
        if (is_flat && !session_->is_replay()) left.options.scenario.without_slopes = true;
        if (!scenario.empty()) left.options.scenario.path = scenario;
        return follow_exit(options_, left, warnings_).value();
    };
    if (scenario.empty() && lacks_scenario_for(game, game.world.next_level.value_or(none))) {
        if (session_->is_replay()) return pages_.film(true);
        const auto save_and_leave = [this] {
            save(library_.new_save_path(), "Saved");
            show_title();
        };
        return pages_.message(
            "Where is the scenario?",
            fmt::format("The next level is in “{}”, which was not found.", excerpt(game.reference.name)),
            {pages_.offer_to_find_scenario(absolute_path(""),
                                           [this](const std::string& found) { take_exit(found); }),
             {"Save, and leave to the title", save_and_leave}});
    }
    load_then(load, [this](GameState next) {
        menus_.close_all();
        session_->enter(std::move(next));
        level_start_ = session_->game();
        start_watching();
        remember_files_of(session_->game(), known_files_);
        facts_.level_name = session_->game().world.level.name;
        has_level_sound_ = false;
        has_just_loaded_ = true;
        if (!session_->is_replay()) show_chapter();
    });
}

void App::show_chapter() {
    const GameState& game = session_->game();
    std::optional<Image> picture =
        game.scenario ? ScenarioPictures(game).chapter_screen(game.level_number) : std::nullopt;
    if (!picture) card_seconds_ = plain_card_seconds;
    pages_.card(facts_.level_name, game.reference.name,
                picture ? std::make_shared<const Image>(std::move(*picture)) : nullptr,
                [this] { card_seconds_.reset(); });
    if (!game.scenario) return;
    if (const std::optional<Bytes> sound =
            game.scenario->map_resource("snd ", first_chapter_resource + game.level_number))
        sound_.play_resource(*sound, game.scenario->map().path(), warnings_);
}

void App::show_ending() {
    const GameState& game = session_->game();
    std::vector<Image> pictures = game.scenario ? ScenarioPictures(game).end_screens() : std::vector<Image>();
    const std::string summary =
        fmt::format("{}  ·  {}  ·  {}", game.reference.name, difficulty_name(game.world.difficulty),
                    duration_text(game.world.ticks));
    guarded([this] { show_title(); });
    // They are stacked on the title, so the last goes first.
    if (pictures.empty()) pages_.card("The end", summary, nullptr, {});
    std::reverse(pictures.begin(), pictures.end());
    for (Image& picture : pictures)
        pages_.card("The end", summary, std::make_shared<const Image>(std::move(picture)), {});
}

}  // namespace talus
