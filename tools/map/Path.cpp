#include "map/Path.h"

#include <fmt/format.h>
#include "GameWorld/World.h"
#include "Scenario/Locate.h"

namespace talus {

std::string path_as_json(const Scenario& scenario, int level_number, const PathRequest& request,
                         Warnings& warnings) {
    Level level = scenario.level(level_number, warnings);
    level.slope_rules.exact_pathing = request.is_exact.value_or(level.slope_rules.exact_pathing);
    const auto centre_of = [&](Index polygon) {
        return Waypoint{polygon, locate(level, std::nullopt, polygon, scenario.map().path(), warnings).position};
    };
    const Errand errand{.start = centre_of(request.from), .goal = centre_of(request.to), .is_to_polygon = true};
    const Traveller traveller{world_to_units(request.radius), world_to_units(request.height),
                              world_to_units(request.step), world_to_units(request.step), to_fixed(request.grip)};

    World world(std::move(level), {}, standard_settings(false), 0);
    const Route route = world.planner.plan({world.level, world.collision.junctions, world.platforms}, traveller,
                                           errand, world.random);
    return fmt::format("{{\"polygons\":[{}]}}\n",
                       fmt::join(route.is_complete ? route.polygons : std::vector<Index>{}, ","));
}

}  // namespace talus
