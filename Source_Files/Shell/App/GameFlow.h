#pragma once

#include "Shell/App/GameSaver.h"
#include "Shell/App/LevelReloader.h"
#include "Shell/App/TitleScreen.h"

namespace talus {

/// Decides what follows what in the window: the title, new and loaded games, level changes and error dialogs.
class GameFlow {
public:
    explicit GameFlow(AppContext& app) : app_(app) {}

    /// The running game or film, or null. When it is null, a menu is open.
    GameScreen* screen() const { return screen_.get(); }
    const std::string& reload_error() const { return reloader_.error(); }

    // These three throw InputError.
    /// Opens what the command line names.
    void begin();
    void execute(const AppCommand& command);
    void end_game();

    void reload_if_changed(double seconds);
    /// Draws the game, or the title's backdrop.
    void draw(Overlay& overlay, double seconds);
    /// Runs `work`, and shows a dialog if it throws InputError.
    void reporting_errors(const std::function<void()>& work);

private:
    /// Loads a level, with or without its slopes.
    using Loader = std::function<GameState(bool without_slopes)>;

    void show_title();
    void pause(bool is_film_over);
    void show_error(const InputError& error, std::vector<DialogButton> buttons = {});
    /// Calls `then` with the loaded level. If only its slopes are broken, offers to play without them.
    void load_then(const Loader& load, const std::function<void(GameState)>& then);
    void new_game(const GameOptions& options, bool shows_chapter);
    // In these two, `scenario` is the path that the player has chosen for a scenario that was not found.
    void open_stored(const std::string& path, const std::string& scenario = {});
    void follow_exit(const std::string& scenario = {});
    void start(Game game);
    void after_level_load();

    AppContext& app_;
    TitleScreen title_{app_};
    GameSaver saver_{app_};
    LevelReloader reloader_{app_};
    std::unique_ptr<GameScreen> screen_;
    /// The state that "Restart the level" returns to. If it is missing, the level is loaded again.
    std::optional<GameState> level_start_;
    /// The saved game or the film named on the command line, if any.
    std::string stored_file_;
};

}  // namespace talus
