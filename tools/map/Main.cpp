#include "Scenario/CommandLine.h"
#include "map/Build.h"
#include "map/Inspect.h"
#include "map/Path.h"
#include "map/Ray.h"

namespace talus {
namespace {

struct Arguments {
    ScenarioChoice scenario;
    std::optional<int> level;
    std::optional<WorldPoint> at;
    std::optional<Index> polygon;
    WorldVertex from;
    WorldVertex to;
    PathRequest path;
    bool as_json = false;
    std::vector<std::string> plans;
    std::string output;
};

std::optional<WorldVertex> parse_vertex(std::string_view text) {
    const std::optional<std::vector<double>> numbers = parse_numbers(text, 3);
    return numbers ? std::optional(WorldVertex{(*numbers)[0], (*numbers)[1], (*numbers)[2]}) : std::nullopt;
}

CLI::App& add_map_command(CLI::App& app, const std::string& name, const std::string& help, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.add_option("map", arguments.scenario.path, "A map, or a scenario's folder")->type_name("")->required();
    add_level_options(command, arguments.scenario, arguments.level);
    return command;
}

CLI::App& add_path_command(CLI::App& app, Arguments& arguments) {
    CLI::App& command = add_map_command(
        app, "path", "Print the polygons on a monster's route, or none if it has no way", arguments);
    PathRequest& request = arguments.path;
    const auto number_up_to = [](double most) {
        return [most](std::string_view text) {
            const std::optional<double> number = parse_number(text);
            return number && *number >= 0 && *number <= most ? number : std::nullopt;
        };
    };
    const auto parse_pathing = [](std::string_view text) {
        return text == "exact" || text == "worst_case" ? std::optional(text == "exact") : std::nullopt;
    };
    add_parsed_option(command, "--from", "P", request.from, whole_number(0, most_records),
                      "The polygon that it starts in the middle of")
        ->required();
    add_parsed_option(command, "--to", "P", request.to, whole_number(0, most_records), "The polygon to reach")
        ->required();
    add_parsed_option(command, "--pathing", "worst_case|exact", request.is_exact, parse_pathing,
                      "Instead of the level's own");
    add_parsed_option(command, "--height", "0..64", request.height, number_up_to(2 * world_limit), "In WU; 0.8");
    add_parsed_option(command, "--radius", "0..64", request.radius, number_up_to(2 * world_limit), "In WU; 0.2");
    add_parsed_option(command, "--step", "0..64", request.step, number_up_to(2 * world_limit),
                      "The most that it climbs or drops, in WU; 0.33");
    add_parsed_option(command, "--grip", "0..16384", request.grip, number_up_to(16384), "Multiplies friction; 1");
    command.footer("Example: talus-map path Map.sceA --from 0 --to 12 --pathing exact --grip 3");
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

    CLI::App& ray = add_map_command(app, "ray", "Print what a shot between two points would hit", arguments);
    add_parsed_option(ray, "--from", "X,Y,Z", arguments.from, parse_vertex, "Where it starts")->required();
    add_parsed_option(ray, "--to", "X,Y,Z", arguments.to, parse_vertex, "Where it would end")->required();
    add_polygon_option(ray, arguments.polygon);
    ray.footer("Example: talus-map ray Map.sceA --from -3,0,0.5 --to 7,0,0.5");

    const CLI::App& path = add_path_command(app, arguments);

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
    const int number = arguments.level.value_or(scenario.map().level_numbers().front());
    if (ray.parsed())
        print_result(ray_as_json(scenario, number, arguments.from, arguments.to, arguments.polygon, warnings));
    if (path.parsed()) print_result(path_as_json(scenario, number, arguments.path, warnings));
    if (height.parsed()) {
        const Level level = scenario.level(number, warnings);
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
