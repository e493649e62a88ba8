#include "map/commands/PathCommand.h"

#include <fmt/format.h>
#include "GameWorld/Simulation.h"
#include "Scenario/Locate.h"
#include "map/Commands.h"

namespace talus {

std::string path_as_json(const Scenario& scenario, int level_number, const PathRequest& request,
                         Warnings& warnings) {
    Level level = scenario.level(level_number, warnings);
    level.slope_settings.exact_pathing = request.is_exact.value_or(level.slope_settings.exact_pathing);
    const auto centre_of = [&](Index polygon) {
        return Waypoint{polygon, locate(level, std::nullopt, polygon, scenario.map().path(), warnings).position};
    };
    const PathQuery query{
        .start = centre_of(request.from), .goal = centre_of(request.to), .stops_at_goal_polygon = true};
    const NavAgent agent{world_to_units(request.radius), world_to_units(request.height),
                         world_to_units(request.step), world_to_units(request.step), to_fixed(request.grip)};

    World world(std::move(level), {}, standard_settings(false), 0);
    const NavPath route = world.path_finder.find_path({world.level, world.collision.junctions, world.platforms},
                                                      agent, query, world.random);
    return fmt::format("{{\"polygons\":[{}]}}\n",
                       fmt::join(route.is_complete ? route.polygons : std::vector<Index>{}, ","));
}

void define_path(Subcommand& command) {
    struct Arguments {
        ScenarioOptions scenario;
        std::optional<int> level;
        PathRequest request;
        std::string pathing;
    };
    auto& given = command.arguments<Arguments>();
    PathRequest& request = given.request;
    command.map_options(given.scenario, given.level);
    command.integer("--from", 0, max_records, request.from, "The polygon that it starts in the middle of")
        .required();
    command.integer("--to", 0, max_records, request.to, "The polygon to reach").required();
    command.choice("--pathing", {"worst_case", "exact"}, given.pathing, "Instead of the level's own");
    command.number("--height", 0, 2 * world_limit, request.height, "In WU; 0.8");
    command.number("--radius", 0, 2 * world_limit, request.radius, "In WU; 0.2");
    command.number("--step", 0, 2 * world_limit, request.step, "The most that it climbs or drops, in WU; 0.33");
    command.number("--grip", 0, 16384, request.grip, "Multiplies friction; 1");
    command.footer("Example: talus-map path Map.sceA --from 0 --to 12 --pathing exact --grip 3");
    command.action([&given](Warnings& warnings) {
        if (!given.pathing.empty()) given.request.is_exact = given.pathing == "exact";
        const Scenario scenario(given.scenario, warnings);
        print_result(path_as_json(scenario, chosen_level(scenario, given.level), given.request, warnings));
        return exit_done;
    });
}

}  // namespace talus
