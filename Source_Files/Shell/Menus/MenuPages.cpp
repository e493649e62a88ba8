#include "Shell/Menus/MenuPages.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <limits>
#include <utility>

#include "Core/Text.h"
#include "Core/Units.h"

namespace talus {
namespace {

using Kind = Command::Kind;

/// Each with its hint.
constexpr std::array<std::array<std::string_view, 2>, 5> difficulties{{
    {"Gentle", "For the story and the views. Marathon's Kindergarten."},
    {"Easy", "Weaker enemies, and fewer of them."},
    {"Normal", "As the levels were designed."},
    {"Hard", "Tougher, quicker enemies. Marathon's Major Damage."},
    {"Brutal", "Every enemy at its worst. Marathon's Total Carnage."},
}};

std::string date_text(std::int64_t unix_time) {
    const std::time_t time = unix_time;
    const std::tm* const local = std::localtime(&time);
    std::array<char, 32> text{};
    if (local == nullptr || std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local) == 0) return "";
    return text.data();
}

}  // namespace

std::string_view difficulty_name(int difficulty) {
    return difficulties[std::clamp(difficulty, 0, count_of(difficulties) - 1)].front();
}

std::string duration_text(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

MenuPages::MenuPages(MenuStack& stack, Preferences& preferences, const MenuFacts& facts,
                     std::function<void(Command)> obey)
    : stack_(stack), preferences_(preferences), facts_(facts), obey_(std::move(obey)) {}

MenuRow MenuPages::command_row(std::string label, Command command, bool is_enabled) const {
    MenuRow row{std::move(label)};
    if (is_enabled) row.choose = [this, command = std::move(command)](int) { obey_(command); };
    return row;
}

MenuRow MenuPages::page_row(std::string label, void (MenuPages::*page)(), bool is_enabled) {
    MenuRow row{std::move(label)};
    if (is_enabled) row.choose = [this, page](int) { (this->*page)(); };
    return row;
}

void MenuPages::title() {
    stack_.open([this] {
        Menu menu{MenuShape::title, "Title", facts_.scenario_name};
        menu.can_go_back = false;
        const auto latest = std::find_if(facts_.saves.begin(), facts_.saves.end(),
                                         [](const StoredGame& game) { return game.is_of_this_map; });
        if (latest == facts_.saves.end()) {
            menu.rows.push_back({"Continue"});
        } else {
            menu.rows.push_back(command_row("Continue", {.kind = Kind::open, .path = latest->path}));
            menu.rows.back().hint = fmt::format("{}, {}", latest->level_name, date_text(latest->unix_time));
        }
        menu.rows.push_back({"New game"});
        if (!facts_.levels.empty()) menu.rows.back().choose = [this](int) { difficulty(facts_.levels.front()); };
        menu.rows.insert(menu.rows.end(),
                         {page_row("Choose a level", &MenuPages::levels, !facts_.levels.empty()),
                          page_row("Load a game", &MenuPages::saves), page_row("Films", &MenuPages::films),
                          page_row("Preferences", &MenuPages::preferences), command_row("Quit", {Kind::quit})});
        return menu;
    });
}

void MenuPages::levels() {
    stack_.open([this] {
        Menu menu{MenuShape::wide, "Choose a level"};
        for (const MenuFacts::LevelName& level : facts_.levels) {
            menu.rows.push_back({.label = level.name,
                                 .choose = [this, level](int) { difficulty(level); },
                                 .value = std::to_string(level.number)});
        }
        return menu;
    });
}

void MenuPages::difficulty(const MenuFacts::LevelName& level) {
    stack_.open([this, level] {
        Menu menu{MenuShape::narrow, "Difficulty", level.name};
        menu.first_focus = preferences_.difficulty;
        for (int i = 0; i < count_of(difficulties); ++i) {
            const auto start = [this, i, number = level.number](int) {
                preferences_.difficulty = i;
                obey_({Kind::new_game, number});
            };
            menu.rows.push_back({std::string(difficulty_name(i)), start, std::string(difficulties[i].back())});
        }
        return menu;
    });
}

Menu MenuPages::stored_games(std::string heading, const std::vector<StoredGame>& games, std::string when_empty) {
    Menu menu{MenuShape::wide, std::move(heading)};
    if (games.empty()) menu.text = std::move(when_empty);
    for (const StoredGame& game : games) {
        MenuRow& row = menu.rows.emplace_back(command_row(game.name, {.kind = Kind::open, .path = game.path}));
        row.value = "Cannot be read";
        if (game.difficulty) {
            row.value = fmt::format("{}  ·  {}", difficulty_name(*game.difficulty), date_text(game.unix_time));
            row.hint = fmt::format("{}  ·  {}", game.name == game.level_name ? game.kind : game.level_name,
                                   duration_text(game.ticks));
            row.picture = game.thumbnail;
            if (game.is_replaced) row.value = fmt::format("{}  ·  {}", game.kind, row.value);
            if (!game.is_of_this_map) row.hint += "  ·  " + game.scenario_name;
        }
        row.erase = [this, game, words = row.value](int) {
            confirm("Delete it?", fmt::format("{}\n{}", game.name, words),
                    {"Delete", [this, game] { obey_({.kind = Kind::erase, .path = game.path}); }});
        };
    }
    return menu;
}

void MenuPages::name_save() {
    stack_.open([this, name = std::make_shared<std::string>()] {
        Menu menu{MenuShape::wide, "Save with a name", facts_.level_name};
        const auto save = [this, name](int) { obey_({.kind = Kind::save, .text = std::string(trimmed(*name))}); };
        menu.rows = {{*name + '_', save, "Type a name, or leave it empty for the level's."}};
        menu.typed = name;
        return menu;
    });
}

void MenuPages::saves() {
    stack_.open([this] {
        return stored_games("Load a game", facts_.saves,
                            fmt::format("Nothing is saved yet. In a game, use a pattern buffer or press {}.",
                                        preferences_.bindings.prompt_for(Action::quick_save, false)));
    });
}

void MenuPages::films() {
    stack_.open([this] {
        return stored_games("Films", facts_.films, "There are no films yet. Every game that you play is recorded.");
    });
}

void MenuPages::pause() {
    stack_.open([this] {
        Menu menu{MenuShape::narrow, "Paused",
                  fmt::format("{}  ·  {}", facts_.level_name, difficulty_name(facts_.difficulty))};
        menu.back = [this] { obey_({Kind::resume}); };
        const auto after_asking = [this](const std::string& label, Kind kind) {
            return MenuRow{label, [this, label, kind](int) {
                               confirm("Are you sure?", "What you have done since you last saved will be lost.",
                                       {label, [this, kind] { obey_({kind}); }});
                           }};
        };
        menu.rows = {command_row("Resume", {Kind::resume}),
                     command_row("Save", {Kind::save}, facts_.can_save),
                     page_row("Save with a name", &MenuPages::name_save, facts_.can_save),
                     page_row("Load a game", &MenuPages::saves),
                     after_asking("Restart the level", Kind::restart_level),
                     command_row("Keep the film so far", {Kind::keep_film}),
                     page_row("Preferences", &MenuPages::preferences),
                     after_asking("Leave to the title", Kind::show_title),
                     after_asking("Quit", Kind::quit)};
        return menu;
    });
}

void MenuPages::death() {
    stack_.open([this] {
        Menu menu{MenuShape::narrow, "You died", facts_.level_name};
        menu.can_go_back = false;
        menu.rows = {command_row("Back to the last save", {Kind::return_to_save}, facts_.has_last_save),
                     command_row("Restart the level", {Kind::restart_level}),
                     page_row("Load a game", &MenuPages::saves), command_row("Keep the film", {Kind::keep_film}),
                     command_row("Leave to the title", {Kind::show_title})};
        return menu;
    });
}

void MenuPages::film(bool has_ended) {
    stack_.open([this, has_ended] {
        Menu menu{MenuShape::narrow, has_ended ? "The film is over" : "Film paused", facts_.level_name};
        menu.back = [this, has_ended] { obey_({has_ended ? Kind::show_title : Kind::resume}); };
        menu.rows = {
            command_row("Resume", {Kind::resume}, !has_ended),
            command_row("Watch from the start", {.kind = Kind::wind, .ticks = std::numeric_limits<int>::min()}),
            command_row("Back ten seconds", {.kind = Kind::wind, .ticks = -10 * ticks_per_second}),
            page_row("Preferences", &MenuPages::preferences),
            command_row("Leave to the title", {Kind::show_title})};
        return menu;
    });
}

void MenuPages::confirm(const std::string& question, const std::string& text, Offer offer) {
    stack_.open([this, question, text, offer = std::move(offer)] {
        const auto accept = [this, offer](int) {
            stack_.close();
            offer.take();
        };
        const auto cancel = [this](int) { stack_.close(); };
        return Menu{MenuShape::narrow, question, "", text, {{offer.label, accept}, {"Cancel", cancel}}};
    });
}

void MenuPages::message(const std::string& heading, const std::string& text, const std::vector<Offer>& offers) {
    stack_.open([this, heading, text, offers] {
        Menu menu{MenuShape::wide, heading, "", text};
        for (const Offer& offer : offers) {
            menu.back = [this, offer] {
                if (!offer.keeps_message) stack_.close();
                if (offer.take) offer.take();
            };
            menu.rows.push_back({offer.label, [take = menu.back](int) { take(); }});
        }
        return menu;
    });
}

void MenuPages::card(const std::string& heading, const std::string& subtitle, std::shared_ptr<const Image> picture,
                     std::function<void()> then) {
    stack_.open([this, heading, subtitle, picture = std::move(picture), then = std::move(then)] {
        const auto go_on = [this, then](int) {
            stack_.close();
            if (then) then();
        };
        Menu menu{MenuShape::card, heading, subtitle, "", {{"Continue", go_on}}};
        menu.picture = picture;
        return menu;
    });
}

}  // namespace talus
