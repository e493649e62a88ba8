#include "Scenario/CommandLine.h"
#include "map/Build.h"
#include "map/Inspect.h"

namespace talus {
namespace {

struct Arguments {
    ScenarioChoice scenario;
    std::optional<int> level;
    std::optional<WorldPoint> at;
    std::optional<Index> polygon;
    bool as_json = false;
    std::vector<std::string> plans;
    std::string output;
};

CLI::App& add_map_command(CLI::App& app, const std::string& name, const std::string& help, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.add_option("map", arguments.scenario.path, "A map, or a scenario's folder")->type_name("")->required();
    add_level_options(command, arguments.scenario, arguments.level);
    return command;
}

int run(int argc, char** argv, Warnings& warnings) {
    Arguments arguments;
    CLI::App app("Inspects and builds Marathon maps with slopes.", "talus-map");
    app.require_subcommand(1);

    CLI::App& info = add_map_command(app, "info", "List a map's levels", arguments);
    info.add_flag("--json", arguments.as_json, "Print JSON rather than a table");
    info.footer("Example: talus-map info Map.sceA --json");

    CLI::App& height = add_map_command(app, "height", "Print the true and the flat heights at a place", arguments);
    add_place_options(height, arguments.at, arguments.polygon)->required();
    height.footer("Example: talus-map height Map.sceA --level 2 --at -3,2.5");

    CLI::App& build = *app.add_subcommand("build", "Compile floor plans into a map and its slopes file");
    build.add_option("plan", arguments.plans, "Plans, whose levels go into the map in order")
        ->type_name("")
        ->required();
    build.add_option("-o,--output", arguments.output, "The map to write")->type_name("OUT")->required();
    build.footer("Example: talus-map build ramp.plan -o Ramp.sceA");

    if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;
    if (build.parsed()) {
        build_map(arguments.plans, arguments.output, warnings);
        return exit_done;
    }
    const Scenario scenario(arguments.scenario, warnings);
    if (info.parsed()) {
        const std::vector<LevelSummary> levels = summarise(scenario, arguments.level, warnings);
        print_result((arguments.as_json ? info_as_json : info_as_table)(scenario.map().checksum(), levels));
    }
    if (height.parsed()) {
        const Level level =
            scenario.level(arguments.level.value_or(scenario.map().level_numbers().front()), warnings);
        print_result(heights_as_json(
            level, locate(level, arguments.at, arguments.polygon, scenario.map().path(), warnings)));
    }
    return exit_done;
}

}  // namespace
}  // namespace talus

int main(int argc, char** argv) {
    return talus::run_program("talus-map",
                              [&](talus::Warnings& warnings) { return talus::run(argc, argv, warnings); });
}
