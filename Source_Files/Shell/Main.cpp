#include "Scenario/CommandLine.h"
#include "Shell/Batch.h"
#include "Shell/Play.h"

namespace talus {
namespace {

constexpr int largest_picture_side = 16384;
constexpr int most_timedemo_frames = 1'000'000;

std::optional<Size> parse_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) return std::nullopt;
    const auto side = whole_number(1, largest_picture_side);
    const std::optional<int> width = side(text.substr(0, cross));
    const std::optional<int> height = side(text.substr(cross + 1));
    return width && height ? std::optional(Size{*width, *height}) : std::nullopt;
}

std::optional<gl::Filter> parse_filter(std::string_view text) {
    if (text == "smooth") return gl::Filter::smooth;
    return text == "crisp" ? std::optional(gl::Filter::crisp) : std::nullopt;
}

void describe_options(CLI::App& app, Options& options) {
    ScenarioChoice& scenario = options.scenario;
    app.add_option("map", scenario.path, "A map, or a scenario's folder; with none, the bundled scenario")
        ->type_name("");
    add_level_options(app, scenario, options.level);
    app.add_option("--shapes", scenario.shapes_file, "Use this Shapes file")->type_name("FILE");
    app.add_option("--sounds", scenario.sounds_file, "Use this Sounds file")->type_name("FILE");
    app.add_option("--physics", scenario.physics_file, "Use this physics file")->type_name("FILE");
    app.add_option("--mml", scenario.mml_files, "Apply this MML after the scenario's")
        ->type_name("FILE")
        ->allow_extra_args(false);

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
    app.add_option("--audio", options.audio_file, "Record the sound of a script or a film")->type_name("OUT.wav");
    add_parsed_option(app, "--timedemo", "FRAMES", options.timedemo_frames, whole_number(1, most_timedemo_frames),
                      "Turn once round on the spot, and print the frame rate");
    app.footer(
        "Keys: W A S D and the mouse, or the arrows; E uses; Shift walks; F11 fills the screen; Esc frees the "
        "mouse, then "
        "quits.\n"
        "Example: talus Map.sceA --level 3 --at -3,2 --facing 90 --screenshot view.png");
}

}  // namespace
}  // namespace talus

int main(int argc, char** argv) {
    using namespace talus;
    return run_program("talus", [&](Warnings& warnings) {
        Options options;
        CLI::App app("Plays Marathon maps, with sloped floors and ceilings.", "talus");
        describe_options(app, options);
        if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;

        if (options.script_file.empty() && options.screenshot_file.empty() && !options.timedemo_frames) {
            return play(options, warnings);
        }
        run_batch(options, warnings);
        return exit_done;
    });
}
