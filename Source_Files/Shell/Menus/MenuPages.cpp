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

using Kind = AppCommand::Kind;

constexpr std::array<std::array<std::string_view, 2>, 5> difficulties{{
    {"Gentle", "For the story and the views. Marathon's Kindergarten."},
    {"Easy", "Weaker enemies, and fewer of them."},
    {"Normal", "As the levels were designed."},
    {"Hard", "Tougher, quicker enemies. Marathon's Major Damage."},
    {"Brutal", "Every enemy at its worst. Marathon's Total Carnage."},
}};

std::string date_text(std::time_t time) {
    const std::tm* const local = std::localtime(&time);
    std::array<char, 32> text{};
    return local != nullptr && std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local) > 0 ? text.data()
                                                                                                    : "";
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

MenuRow MenuPages::command_row(std::string label, AppCommand command, bool is_enabled) const {
    MenuRow row{std::move(label)};
    if (is_enabled) row.choose = [this, command = std::move(command)](int) { execute_(command); };
    return row;
}

MenuRow MenuPages::page_row(std::string label, void (MenuPages::*page)(), bool is_enabled) {
    MenuRow row{std::move(label)};
    if (is_enabled) row.choose = [this, page](int) { (this->*page)(); };
    return row;
}

void MenuPages::title() {
    stack_.open([this] {
        Menu menu{MenuStyle::title, "Title", model_.scenario_name};
        menu.can_go_back = false;
        const auto latest = std::ranges::find_if(model_.saves, &SaveListEntry::is_of_this_map);
        if (latest == model_.saves.end()) {
            menu.rows.push_back({"Continue"});
        } else {
            menu.rows.push_back(command_row("Continue", {.kind = Kind::open, .path = latest->path}));
            menu.rows.back().hint =
                fmt::format("{}, {}", latest->summary.origin.level_name, date_text(latest->summary.unix_time));
        }
        menu.rows.push_back({"New game"});
        if (!model_.levels.empty()) menu.rows.back().choose = [this](int) { difficulty(model_.levels.front()); };
        menu.rows.insert(menu.rows.end(),
                         {page_row("Choose a level", &MenuPages::levels, !model_.levels.empty()),
                          page_row("Load a game", &MenuPages::saves), page_row("Films", &MenuPages::films),
                          page_row("Preferences", &MenuPages::preferences), command_row("Quit", {Kind::quit})});
        return menu;
    });
}

void MenuPages::levels() {
    stack_.open([this] {
        Menu menu{MenuStyle::wide, "Choose a level"};
        for (const MenuModel::LevelName& level : model_.levels) {
            menu.rows.push_back({.label = level.name,
                                 .choose = [this, level](int) { difficulty(level); },
                                 .value = std::to_string(level.number)});
        }
        return menu;
    });
}

void MenuPages::difficulty(const MenuModel::LevelName& level) {
    stack_.open([this, level] {
        Menu menu{MenuStyle::narrow, "Difficulty", level.name};
        menu.first_focus = preferences_.difficulty;
        for (int i = 0; i < count_of(difficulties); ++i) {
            const auto start = [this, i, number = level.number](int) {
                preferences_.difficulty = i;
                execute_({Kind::new_game, number});
            };
            menu.rows.push_back({std::string(difficulty_name(i)), start, std::string(difficulties[i].back())});
        }
        return menu;
    });
}

Menu MenuPages::stored_games(std::string heading, const std::vector<SaveListEntry>& games, std::string when_empty) {
    Menu menu{MenuStyle::wide, std::move(heading)};
    if (games.empty()) menu.text = std::move(when_empty);
    for (const SaveListEntry& game : games) {
        const GameSummary& about = game.summary;
        MenuRow& row = menu.rows.emplace_back(command_row(about.name, {.kind = Kind::open, .path = game.path}));
        row.value = "Cannot be read";
        if (game.is_readable) {
            const std::string& level = about.origin.level_name;
            row.value = fmt::format("{}  ·  {}", difficulty_name(about.difficulty), date_text(about.unix_time));
            row.hint =
                fmt::format("{}  ·  {}", about.name == level ? game.kind : level, duration_text(about.ticks));
            row.picture = game.thumbnail;
            if (game.is_replaced) row.value = fmt::format("{}  ·  {}", game.kind, row.value);
            if (!game.is_of_this_map) row.hint += "  ·  " + about.origin.scenario.name;
        }
        row.erase = [this, path = game.path, text = about.name + '\n' + row.value](int) {
            confirm("Delete it?", text,
                    {"Delete", [this, path] { execute_({.kind = Kind::erase, .path = path}); }});
        };
    }
    return menu;
}

void MenuPages::name_save() {
    stack_.open([this, name = std::make_shared<std::string>()] {
        Menu menu{MenuStyle::wide, "Save with a name", model_.level_name};
        const auto save = [this, name](int) {
            execute_({.kind = Kind::save, .text = std::string(trimmed(*name))});
        };
        menu.rows = {{*name + '_', save, "Type a name, or leave it empty for the level's."}};
        menu.typed = name;
        return menu;
    });
}

void MenuPages::saves() {
    stack_.open([this] {
        return stored_games("Load a game", model_.saves,
                            fmt::format("Nothing is saved yet. In a game, use a pattern buffer or press {}.",
                                        preferences_.bindings.prompt_for(Action::quick_save, false)));
    });
}

void MenuPages::films() {
    stack_.open([this] {
        return stored_games("Films", model_.films, "There are no films yet. Every game that you play is recorded.");
    });
}

void MenuPages::pause() {
    stack_.open([this] {
        Menu menu{MenuStyle::narrow, "Paused",
                  fmt::format("{}  ·  {}", model_.level_name, difficulty_name(model_.difficulty))};
        menu.back = [this] { execute_({Kind::resume}); };
        const auto after_asking = [this](const std::string& label, Kind kind) {
            return MenuRow{label, [this, label, kind](int) {
                               confirm("Are you sure?", "What you have done since you last saved will be lost.",
                                       {label, [this, kind] { execute_({kind}); }});
                           }};
        };
        menu.rows = {command_row("Resume", {Kind::resume}),
                     command_row("Save", {Kind::save}, model_.can_save),
                     page_row("Save with a name", &MenuPages::name_save, model_.can_save),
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
        Menu menu{MenuStyle::narrow, "You died", model_.level_name};
        menu.can_go_back = false;
        menu.rows = {command_row("Back to the last save", {Kind::return_to_save}, model_.has_last_save),
                     command_row("Restart the level", {Kind::restart_level}),
                     page_row("Load a game", &MenuPages::saves), command_row("Keep the film", {Kind::keep_film}),
                     command_row("Leave to the title", {Kind::show_title})};
        return menu;
    });
}

void MenuPages::film(bool has_ended) {
    stack_.open([this, has_ended] {
        Menu menu{MenuStyle::narrow, has_ended ? "The film is over" : "Film paused", model_.level_name};
        menu.back = [this, has_ended] { execute_({has_ended ? Kind::show_title : Kind::resume}); };
        menu.rows = {
            command_row("Resume", {Kind::resume}, !has_ended),
            command_row("Watch from the start", {.kind = Kind::seek, .ticks = std::numeric_limits<int>::min()}),
            command_row("Back ten seconds", {.kind = Kind::seek, .ticks = -10 * ticks_per_second}),
            page_row("Preferences", &MenuPages::preferences),
            command_row("Leave to the title", {Kind::show_title})};
        return menu;
    });
}

void MenuPages::confirm(const std::string& question, const std::string& text, DialogButton button) {
    stack_.open([this, question, text, button = std::move(button)] {
        const auto accept = [this, button](int) {
            stack_.close();
            button.action();
        };
        const auto cancel = [this](int) { stack_.close(); };
        return Menu{MenuStyle::narrow, question, "", text, {{button.label, accept}, {"Cancel", cancel}}};
    });
}

void MenuPages::message(const std::string& heading, const std::string& text,
                        const std::vector<DialogButton>& buttons) {
    stack_.open([this, heading, text, buttons] {
        Menu menu{MenuStyle::wide, heading, "", text};
        for (const DialogButton& button : buttons) {
            menu.back = [this, button] {
                if (!button.keeps_dialog_open) stack_.close();
                if (button.action) button.action();
            };
            menu.rows.push_back({button.label, [take = menu.back](int) { take(); }});
        }
        return menu;
    });
}

void MenuPages::splash(const std::string& heading, const std::string& subtitle,
                       std::shared_ptr<const Image> picture) {
    stack_.open([this, heading, subtitle, picture = std::move(picture)] {
        Menu menu{MenuStyle::splash, heading, subtitle, "", {{"Continue", [this](int) { stack_.close(); }}}};
        menu.picture = picture;
        return menu;
    });
}

}  // namespace talus
