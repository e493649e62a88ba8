
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Simulation.h"
#include "Map/PolygonTree.h"
#include "Scenario/Locate.h"
#include "map/Commands.h"

namespace talus {
namespace {

struct RayArguments {
    ScenarioOptions scenario;
    std::optional<int> level;
    WorldVertex from;
    WorldVertex to;
    std::optional<Index> polygon;
};

FineVertex to_fine_vertex(const WorldVertex& v, const std::string& map_path) {
    if (std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}) > 2 * world_limit) {
        throw InputError({map_path}, fmt::format("{},{},{} is far outside the world", v.x, v.y, v.z),
                         "Keep each coordinate within ±64 WU.");
    }
    return {world_to_fine({v.x, v.y}), world_to_fine(v.z)};
}

/// The polygon that holds a point. The height decides where polygons overlap, or meet at a step.
std::optional<Index> polygon_around(const Level& level, const FineVertex& point) {
    for (const Index index : PolygonTree(level).at(level, to_units(point.place))) {
        const Polygon& polygon = level.polygons[index];
        if (point.z >= polygon.floor.surface.height_at(point.place) &&
            point.z <= polygon.ceiling.surface.height_at(point.place))
            return index;
    }
    return std::nullopt;
}

/// Runs the projectiles' own sweep, in the level as it is at its start.
int run_ray(const RayArguments& given, Warnings& warnings) {
    const auto& [options, level, from, to, polygon] = given;
    const Scenario scenario(options, warnings);
    const std::string& path = scenario.map().path();
    const World world(scenario.level(chosen_level(scenario, level), warnings), {}, standard_settings(false), 0);
    const FineVertex start = to_fine_vertex(from, path);
    const Location location = locate(world.level, WorldPoint{from.x, from.y},
                                     polygon ? polygon : polygon_around(world.level, start), path, warnings);

    const Impact impact = sweep(world.level, world.medias, location.polygon, start, to_fine_vertex(to, path));
    const WorldPoint place = to_world(impact.point.place);
    print_result(fmt::format("{{\"surface\":\"{}\",\"x\":{:.6f},\"y\":{:.6f},\"z\":{:.6f},\"polygon\":{}}}\n",
                             name_of(impact.surface), place.x, place.y, fine_to_world(impact.point.z),
                             impact.polygon));
    return exit_done;
}

}  // namespace

void define_ray(Subcommand& command) {
    auto& given = command.arguments<RayArguments>();
    command.map_options(given.scenario, given.level);
    command.parsed("--from", "X,Y,Z", given.from, parse_vertex, "Where it starts").required();
    command.parsed("--to", "X,Y,Z", given.to, parse_vertex, "Where it would end").required();
    command.polygon_option(given.polygon);
    command.footer("Example: talus-map ray Map.sceA --from -3,0,0.5 --to 7,0,0.5");
    command.action([&given](Warnings& warnings) { return run_ray(given, warnings); });
}

}  // namespace talus
