// Every menu of the game. They read plain facts, change the preferences, and ask for everything else by command.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "Client/Preferences/Preferences.h"
#include "Shell/Menus/Menu.h"

namespace talus {

/// A saved game or a film, as a list shows it.
struct StoredGame {
    std::string path;
    std::string name;
    std::string level_name;
    /// Such as "Quick save".
    std::string kind;
    std::string scenario_name;
    std::shared_ptr<const Image> thumbnail;
    /// Nothing if the file cannot be read.
    std::optional<int> difficulty;
    std::int64_t ticks = 0;
    std::int64_t unix_time = 0;
    bool is_of_this_map = false;
    /// The next of its kind will take its place.
    bool is_replaced = false;
};

struct MenuFacts {
    struct LevelName {
        int number = 0;
        std::string name;
    };

    std::string scenario_name;
    std::vector<LevelName> levels;
    /// The newest come first.
    std::vector<StoredGame> saves;
    std::vector<StoredGame> films;
    Size desktop{1920, 1080};

    // Of the game in progress.
    std::string level_name;
    int difficulty = 2;
    bool can_save = false;
    bool has_last_save = false;
};

struct Command {
    enum class Kind : std::uint8_t {
        /// In `level`, at the difficulty in the preferences.
        new_game,
        /// The saved game or film at `path`.
        open,
        erase,
        resume,
        /// Under the name `text`, or else the level's.
        save,
        /// The film, by `ticks`; a negative number winds it back.
        wind,
        keep_film,
        restart_level,
        return_to_save,
        show_title,
        quit,
    };

    Kind kind;
    int level = 0;
    std::string path;
    std::string text;
    int ticks = 0;
};

struct Offer {
    std::string label;
    std::function<void()> take;
    /// It opens another menu, from which going back returns to this one.
    bool keeps_message = false;
};

std::string_view difficulty_name(int difficulty);
/// Such as 1:05, or 2:01:05.
std::string duration_text(std::int64_t ticks);

/// Each method opens a menu on the stack. All that it is given must outlive it.
class MenuPages {
public:
    MenuPages(MenuStack& stack, Preferences& preferences, const MenuFacts& facts,
              std::function<void(Command)> obey);

    void title();
    void pause();
    void death();
    /// Over a film, or after it.
    void film(bool has_ended);
    /// Taking it opens a browser at `folder`, which calls `then` with a scenario's folder or its map.
    Offer offer_to_find_scenario(const std::string& folder, const std::function<void(const std::string&)>& then);
    /// Taking an offer closes it first. Going back takes the last one.
    void message(const std::string& heading, const std::string& text, const std::vector<Offer>& offers);
    void card(const std::string& heading, const std::string& subtitle, std::shared_ptr<const Image> picture,
              std::function<void()> then);

private:
    MenuRow command_row(std::string label, Command command, bool is_enabled = true) const;
    MenuRow page_row(std::string label, void (MenuPages::*page)(), bool is_enabled = true);
    void levels();
    void difficulty(const MenuFacts::LevelName& level);
    void name_save();
    void saves();
    void films();
    Menu stored_games(std::string heading, const std::vector<StoredGame>& games, std::string when_empty);
    void confirm(const std::string& question, const std::string& text, Offer offer);

    // This is in ScenarioBrowser.cpp.
    void browse(const std::string& folder, const std::function<void(const std::string&)>& then);

    // These are in PreferencePages.cpp.
    void preferences();
    void preference_page(PreferencePage page, const std::string& heading);
    MenuRow window_size_row() const;
    void bindings();
    void capture(Action action, int slot);

    MenuStack& stack_;
    Preferences& preferences_;
    const MenuFacts& facts_;
    std::function<void(Command)> obey_;
};

}  // namespace talus
