#include "Shell/Windowed.h"

#include <optional>
#include <stdexcept>
#include <utility>

#include "Core/Program.h"
#include "Editor/Editor.h"
#include "Platform/Disk.h"
#include "Shell/App/App.h"

namespace talus {
namespace {

Preferences overridden(Preferences preferences, const GameOptions& options) {
    preferences.window_size = options.size.value_or(preferences.window_size);
    if (options.filter) preferences.smooths_textures = options.filter == gl::TextureFilter::smooth;
    if (options.full_screen) preferences.full_screen = true;
    if (options.without_hud) preferences.shows_hud = false;
    if (options.has_difficulty) preferences.difficulty = options.difficulty;
    return preferences;
}

}  // namespace

int play(const GameOptions& options, Warnings& warnings) {
    constexpr Size size_before_preferences{1280, 720};
    std::optional<GameState> blank;
    if (options.edits) {
        GameOptions without_slopes = options;
        without_slopes.scenario.without_slopes = true;
        blank = load_game(without_slopes, warnings);
    }
    std::optional<Window> window;
    try {
        window.emplace(WindowKind::shown, options.size.value_or(size_before_preferences));
    } catch (const std::runtime_error& error) {
        // A mistyped name matters more to whoever typed it.
        const std::string& path = options.scenario.path;
        if (!path.empty() && !is_folder(path)) read_file(path);
        show_problem(error.what());
        throw;
    }
    const PlayerFolder library(player_folder());
    PreferencesFile file(library.preferences_path(), warnings);
    const Preferences preferences = overridden(file.stored(), options);
    window->set_size(preferences.window_size);
    window->show();
    if (!blank) return App(options, *window, library, file, preferences, warnings).run();
    warnings.print();
    editor::Editor(std::move(*blank), *window, preferences).run();
    return exit_done;
}

}  // namespace talus
