// Every menu of the game. Menus read a model, edit the preferences, and request all else by command.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "Client/PlayerFolder.h"
#include "Client/Preferences/Preferences.h"
#include "Shell/Menus/Menu.h"

namespace talus {

/// What the menus show, apart from the preferences.
struct MenuModel {
    struct LevelName {
        int number = 0;
        std::string name;
    };

    std::string scenario_name;
    std::vector<LevelName> levels;
    /// Both lists are newest first.
    std::vector<SaveListEntry> saves;
    std::vector<SaveListEntry> films;
    Size desktop{1920, 1080};

    // These describe the game in progress.
    std::string level_name;
    int difficulty = 2;
    bool can_save = false;
    bool has_last_save = false;
};

/// A request from a menu or from the running game, which `GameFlow` carries out.
struct AppCommand {
    enum class Kind : std::uint8_t {
        /// Starts `level` at the difficulty in the preferences.
        new_game,
        /// Opens the saved game or film at `path`.
        open,
        /// Deletes the file at `path`.
        erase,
        pause,
        resume,
        /// Saves under the name `text`, or the level's name if that is empty.
        save,
        quick_save,
        quick_load,
        /// Seeks in the film by `ticks`, which is negative to go back.
        seek,
        keep_film,
        follow_exit,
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

struct DialogButton {
    std::string label;
    std::function<void()> action;
    /// Set if the action opens another menu, from which going back returns to the dialog.
    bool keeps_dialog_open = false;
};

std::string_view difficulty_name(int difficulty);
std::string duration_text(std::int64_t ticks);

/// Each method opens a menu on the stack. The constructor's references must outlive this object.
class MenuPages {
public:
    MenuPages(MenuStack& stack, Preferences& preferences, const MenuModel& model,
              std::function<void(AppCommand)> execute)
        : stack_(stack), preferences_(preferences), model_(model), execute_(std::move(execute)) {}

    void title();
    void pause();
    void death();
    /// The menu of a paused or finished film.
    void film(bool has_ended);
    /// A button that opens a file browser at `folder`, which calls `then` with the chosen folder or map.
    DialogButton find_scenario_button(const std::string& folder,
                                      const std::function<void(const std::string&)>& then);
    /// Opens a dialog. A button closes it before acting, and going back activates the last button.
    void message(const std::string& heading, const std::string& text, const std::vector<DialogButton>& buttons);
    void splash(const std::string& heading, const std::string& subtitle, std::shared_ptr<const Image> picture);

private:
    MenuRow command_row(std::string label, AppCommand command, bool is_enabled = true) const;
    MenuRow page_row(std::string label, void (MenuPages::*page)(), bool is_enabled = true);
    void levels();
    void difficulty(const MenuModel::LevelName& level);
    void name_save();
    void saves();
    void films();
    Menu stored_games(std::string heading, const std::vector<SaveListEntry>& games, std::string when_empty);
    void confirm(const std::string& question, const std::string& text, DialogButton button);

    // Defined in ScenarioBrowser.cpp.
    void browse(const std::string& folder, const std::function<void(const std::string&)>& then);

    // Defined in PreferencePages.cpp.
    void preferences();
    void preference_page(PreferencePage page, const std::string& heading);
    MenuRow window_size_row() const;
    void bindings();
    void capture(Action action, int slot);

    MenuStack& stack_;
    Preferences& preferences_;
    const MenuModel& model_;
    std::function<void(AppCommand)> execute_;
};

}  // namespace talus
