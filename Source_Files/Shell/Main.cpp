// The `talus` program: parses the command line, and starts a batch run, the game or the editor.
#include <optional>
#include <stdexcept>
#include <utility>

#include "Client/Preferences/Preferences.h"
#include "Core/Program.h"
#include "Editor/Editor.h"
#include "Game/Saves/Film.h"
#include "Platform/Disk.h"
#include "Scenario/CommandLine.h"
#include "Shell/App/App.h"
#include "Shell/Batch.h"

namespace talus {
namespace {

constexpr int max_timedemo_frames = 1'000'000;

std::optional<TextureFilter> parse_filter(std::string_view text) {
    if (text == "smooth") return TextureFilter::smooth;
    return text == "crisp" ? std::optional(TextureFilter::crisp) : std::nullopt;
}

void describe_options(CLI::App& app, ProgramOptions& options) {
    ScenarioOptions& scenario = options.game.scenario;
    app.add_option("map", scenario.path,
                   "A scenario's folder, a map, a saved game or a film; with none, the bundled scenario")
        ->type_name("");
    add_level_options(app, scenario, options.game.level);
    app.add_option("--shapes", scenario.shapes_file, "Use this Shapes file")->type_name("FILE");
    app.add_option("--sounds", scenario.sounds_file, "Use this Sounds file")->type_name("FILE");
    app.add_option("--physics", scenario.physics_file, "Use this physics file")->type_name("FILE");
    app.add_option("--mml", scenario.mml_files, "Apply this MML after the scenario's")
        ->type_name("FILE")
        ->allow_extra_args(false);
    app.add_option("--scenario", options.moved_scenario, "Where the scenario of a saved game or a film is now")
        ->type_name("PATH");
    CLI::Option* const edit = app.add_flag("--edit", options.edits, "Open the slope editor on the level");

    app.option_defaults()->group("Starting");
    add_place_options(app, options.game.at, options.game.polygon);
    add_parsed_option(app, "--facing", "DEG", options.game.facing_degrees, parse_number, "0 is east, 90 south");
    add_parsed_option(app, "--pitch", "DEG", options.game.pitch_degrees, parse_number, "Positive looks up");
    add_parsed_option(app, "--seed", "N", options.game.seed, parse_integer, "Seed the simulation's random numbers");
    app.add_flag("--no-monsters", options.game.without_monsters, "Leave out the monsters");
    add_parsed_option(app, "--difficulty", "0..4", options.game.difficulty, whole_number(0, 4),
                      "From easiest to hardest; 2");

    app.option_defaults()->group("Picture");
    add_parsed_option(app, "--size", "WxH", options.size, parse_size, "Of the window or the screenshot; 1280x720");
    app.add_flag("--fullscreen", options.full_screen, "Fill the screen");
    add_parsed_option(app, "--filter", "smooth|crisp", options.filter, parse_filter,
                      "Blend textures' pixels, or keep them square");
    app.add_flag("--no-hud", options.without_hud, "Hide the HUD and the weapon");

    app.option_defaults()->group("Without a player");
    app.add_option("--script", options.script_file, "Take input from a file, as fast as it runs, then exit")
        ->type_name("FILE");
    app.add_option("--trace", options.trace_file, "Write a JSON line after each tick; - is standard output")
        ->type_name("FILE");
    app.add_option("--screenshot", options.screenshot_file, "Draw the frame after the script, and exit")
        ->type_name("OUT.png");
    app.add_option("--save", options.save_file, "Write a saved game at the end")->type_name("FILE");
    app.add_option("--record", options.film_file, "Write a film at the end")->type_name("FILE");
    app.add_option("--audio", options.audio_file, "Record the sound of a script or a film")->type_name("OUT.wav");
    add_parsed_option(app, "--timedemo", "FRAMES", options.timedemo_frames, whole_number(1, max_timedemo_frames),
                      "Turn once round on the spot, and print the frame rate");
    for (const char* const name :
         {"--no-slopes", "--script", "--screenshot", "--save", "--record", "--audio", "--timedemo"})
        edit->excludes(name);
    app.footer(
        "Keys: W A S D and the mouse; the buttons fire and the wheel changes weapon; E uses; M is the map; F5 "
        "saves; Esc pauses.\n"
        "Example: talus Map.sceA --level 3 --at -3,2 --facing 90 --screenshot view.png");
}

Preferences overridden(Preferences preferences, const ProgramOptions& options) {
    preferences.window_size = options.size.value_or(preferences.window_size);
    if (options.filter) preferences.smooths_textures = options.filter == TextureFilter::smooth;
    if (options.full_screen) preferences.full_screen = true;
    if (options.without_hud) preferences.shows_hud = false;
    if (options.has_difficulty) preferences.difficulty = options.game.difficulty;
    return preferences;
}

int run_windowed(const ProgramOptions& options, Warnings& warnings) {
    constexpr Size size_before_preferences{1280, 720};
    std::optional<GameState> flat_game;
    if (options.edits) {
        GameOptions without_slopes = options.game;
        without_slopes.scenario.without_slopes = true;
        flat_game = load_game(without_slopes, warnings);
    }
    std::optional<Window> window;
    try {
        window.emplace(WindowKind::shown, options.size.value_or(size_before_preferences));
    } catch (const std::runtime_error& error) {
        // A mistyped file name is the more useful error, so it is reported first.
        const std::string& path = options.game.scenario.path;
        if (!path.empty() && !is_folder(path)) read_file(path);
        show_error_box(error.what());
        throw;
    }
    const PlayerFolder folder(player_folder_path());
    PreferencesFile file(folder.preferences_path(), warnings);
    const Preferences preferences = overridden(file.stored(), options);
    window->set_size(preferences.window_size);
    window->show();
    if (!flat_game) return run_app(options, *window, folder, file, preferences, warnings);
    warnings.print();
    check_outputs(options, "", *flat_game);
    editor::run_editor(std::move(*flat_game), *window, preferences, options.trace_file);
    return exit_done;
}

}  // namespace
}  // namespace talus

int main(int argc, char** argv) {
    using namespace talus;
    return run_program("talus", [&](Warnings& warnings) {
        ProgramOptions options;
        CLI::App app("Plays Marathon maps, with sloped floors and ceilings.", "talus");
        describe_options(app, options);
        if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;

        options.has_difficulty = app.count("--difficulty") > 0;

        const std::string& path = options.game.scenario.path;
        if (!options.moved_scenario.empty() && !is_saved_game(path) && !is_film(path)) {
            app.exit(CLI::ValidationError("--scenario", "it needs a saved game or a film that exists"));
            return exit_bad_usage;
        }
        if (!options.edits && is_batch(options)) {
            run_batch(options, warnings);
            return exit_done;
        }
        if (options.audio_file.empty()) return run_windowed(options, warnings);
        app.exit(CLI::ValidationError("--audio", "it needs --script, or a film"));
        return exit_bad_usage;
    });
}
