#include "Client/Preferences/Preferences.h"
#include "Game/Saves/Film.h"
#include "Scenario/CommandLine.h"
#include "Shell/Batch.h"
#include "Shell/Windowed.h"

namespace talus {
namespace {

constexpr int most_timedemo_frames = 1'000'000;

std::optional<gl::TextureFilter> parse_filter(std::string_view text) {
    if (text == "smooth") return gl::TextureFilter::smooth;
    return text == "crisp" ? std::optional(gl::TextureFilter::crisp) : std::nullopt;
}

void describe_options(CLI::App& app, GameOptions& options) {
    ScenarioOptions& scenario = options.scenario;
    app.add_option("map", scenario.path,
                   "A scenario's folder, a map, a saved game or a film; with none, the bundled scenario")
        ->type_name("");
    add_level_options(app, scenario, options.level);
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
    add_place_options(app, options.at, options.polygon);
    add_parsed_option(app, "--facing", "DEG", options.facing_degrees, parse_number, "0 is east, 90 south");
    add_parsed_option(app, "--pitch", "DEG", options.pitch_degrees, parse_number, "Positive looks up");
    add_parsed_option(app, "--seed", "N", options.seed, parse_integer, "Seed the simulation's random numbers");
    app.add_flag("--no-monsters", options.without_monsters, "Leave out the monsters");
    add_parsed_option(app, "--difficulty", "0..4", options.difficulty, whole_number(0, 4),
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
    add_parsed_option(app, "--timedemo", "FRAMES", options.timedemo_frames, whole_number(1, most_timedemo_frames),
                      "Turn once round on the spot, and print the frame rate");
    for (const char* const name :
         {"--no-slopes", "--script", "--screenshot", "--save", "--record", "--audio", "--timedemo"})
        edit->excludes(name);
    app.footer(
        "Keys: W A S D and the mouse; the buttons fire and the wheel changes weapon; E uses; M is the map; F5 "
        "saves; Esc pauses.\n"
        "Example: talus Map.sceA --level 3 --at -3,2 --facing 90 --screenshot view.png");
}

}  // namespace
}  // namespace talus

int main(int argc, char** argv) {
    using namespace talus;
    return run_program("talus", [&](Warnings& warnings) {
        GameOptions options;
        CLI::App app("Plays Marathon maps, with sloped floors and ceilings.", "talus");
        describe_options(app, options);
        if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;

        options.has_difficulty = app.count("--difficulty") > 0;

        const std::string& path = options.scenario.path;
        if (!options.moved_scenario.empty() && !is_saved_game(path) && !is_film(path)) {
            app.exit(CLI::ValidationError("--scenario", "it needs a saved game or a film that exists"));
            return exit_bad_usage;
        }
        if (!options.edits && is_batch(options)) {
            run_batch(options, warnings);
            return exit_done;
        }
        if (options.audio_file.empty()) return play(options, warnings);
        app.exit(CLI::ValidationError("--audio", "it needs --script, or a film"));
        return exit_bad_usage;
    });
}
