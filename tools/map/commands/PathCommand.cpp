
#include <fmt/format.h>
#include "GameWorld/Simulation.h"
#include "Scenario/Locate.h"
#include "map/Commands.h"

namespace talus {

namespace {

/// Lengths are in WU.
struct PathArguments {
    ScenarioOptions scenario;
    std::optional<int> level;
    Index from = 0;
    Index to = 0;
    std::string pathing;
    double height = 0.8;
    double radius = 0.2;
    double step = 0.33;
    double grip = 1;
};

/// Runs the monsters' own path finder, in the level as it is at its start.
int run_path(const PathArguments& given, Warnings& warnings) {
    const Scenario scenario(given.scenario, warnings);
    Level level = scenario.level(chosen_level(scenario, given.level), warnings);
    if (!given.pathing.empty()) level.slope_settings.exact_pathing = given.pathing == "exact";
    const auto centre_of = [&](Index polygon) {
        return Waypoint{polygon, locate(level, std::nullopt, polygon, scenario.map().path(), warnings).position};
    };
    const PathQuery query{
        .start = centre_of(given.from), .goal = centre_of(given.to), .stops_at_goal_polygon = true};
    const NavAgent agent{world_to_units(given.radius), world_to_units(given.height), world_to_units(given.step),
                         world_to_units(given.step), to_fixed(given.grip)};

    World world(std::move(level), {}, standard_settings(false), 0);
    const NavPath path = world.path_finder.find_path({world.level, world.collision.junctions, world.platforms},
                                                     agent, query, world.random);
    print_result(fmt::format("{{\"polygons\":[{}]}}\n",
                             fmt::join(path.is_complete ? path.polygons : std::vector<Index>{}, ",")));
    return exit_done;
}

}  // namespace

void define_path(Subcommand& command) {
    auto& given = command.arguments<PathArguments>();
    command.map_options(given.scenario, given.level);
    command.integer("--from", 0, max_records, given.from, "The polygon that it starts in the middle of").required();
    command.integer("--to", 0, max_records, given.to, "The polygon to reach").required();
    command.choice("--pathing", {"worst_case", "exact"}, given.pathing, "Instead of the level's own");
    command.number("--height", 0, 2 * world_limit, given.height, "In WU; 0.8");
    command.number("--radius", 0, 2 * world_limit, given.radius, "In WU; 0.2");
    command.number("--step", 0, 2 * world_limit, given.step, "The most that it climbs or drops, in WU; 0.33");
    command.number("--grip", 0, 16384, given.grip, "Multiplies friction; 1");
    command.footer("Example: talus-map path Map.sceA --from 0 --to 12 --pathing exact --grip 3");
    command.action([&given](Warnings& warnings) { return run_path(given, warnings); });
}

}  // namespace talus
