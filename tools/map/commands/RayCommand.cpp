#include "map/commands/RayCommand.h"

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

FineVertex to_fine_vertex(const WorldVertex& v, const std::string& map_path) {
    if (std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}) > 2 * world_limit) {
        throw InputError({map_path}, fmt::format("{},{},{} is far outside the world", v.x, v.y, v.z),
                         "Keep each coordinate within ±64 WU.");
    }
    return {world_to_fine({v.x, v.y}), world_to_fine(v.z)};
}

/// Where polygons overlap, or meet at a step, the height tells which is meant.
std::optional<Index> polygon_around(const Level& level, const FineVertex& point) {
    for (const Index index : PolygonTree(level).at(level, to_units(point.place))) {
        const Polygon& polygon = level.polygons[index];
        if (point.z >= polygon.floor.surface.height_at(point.place) &&
            point.z <= polygon.ceiling.surface.height_at(point.place))
            return index;
    }
    return std::nullopt;
}

}  // namespace

std::string ray_as_json(const Scenario& scenario, int level_number, const WorldVertex& from, const WorldVertex& to,
                        std::optional<Index> polygon, Warnings& warnings) {
    const std::string& path = scenario.map().path();
    const World world(scenario.level(level_number, warnings), {}, standard_settings(false), 0);
    const FineVertex start = to_fine_vertex(from, path);
    const Location location = locate(world.level, WorldPoint{from.x, from.y},
                                     polygon ? polygon : polygon_around(world.level, start), path, warnings);

    const Impact impact = sweep(world.level, world.medias, location.polygon, start, to_fine_vertex(to, path));
    const WorldPoint place = to_world(impact.point.place);
    return fmt::format("{{\"surface\":\"{}\",\"x\":{:.6f},\"y\":{:.6f},\"z\":{:.6f},\"polygon\":{}}}\n",
                       name_of(impact.surface), place.x, place.y, fine_to_world(impact.point.z), impact.polygon);
}

void define_ray(Subcommand& command) {
    struct Arguments {
        ScenarioOptions scenario;
        std::optional<int> level;
        WorldVertex from;
        WorldVertex to;
        std::optional<Index> polygon;
    };
    auto& given = command.arguments<Arguments>();
    command.map_options(given.scenario, given.level);
    command.parsed("--from", "X,Y,Z", given.from, parse_vertex, "Where it starts").required();
    command.parsed("--to", "X,Y,Z", given.to, parse_vertex, "Where it would end").required();
    command.polygon_option(given.polygon);
    command.footer("Example: talus-map ray Map.sceA --from -3,0,0.5 --to 7,0,0.5")
        .action([&given](Warnings& warnings) {
            const Scenario scenario(given.scenario, warnings);
            print_result(ray_as_json(scenario, chosen_level(scenario, given.level), given.from, given.to,
                                     given.polygon, warnings));
            return exit_done;
        });
}

}  // namespace talus
