#include <fmt/core.h>

#include "Core/Text.h"
#include "Scenario/Locate.h"
#include "map/Commands.h"

namespace talus {
namespace {

struct HeightArguments {
    ScenarioOptions scenario;
    std::optional<int> level;
    WorldPoint at;
    std::optional<Index> polygon;
};

int run_height(const HeightArguments& given, Warnings& warnings) {
    const Scenario scenario(given.scenario, warnings);
    const Level level = scenario.level(chosen_level(scenario, given.level), warnings);
    const auto [index, position] = locate(level, given.at, given.polygon, scenario.map().path(), warnings);
    const Polygon& polygon = level.polygons[index];
    print_result(fmt::format(
        "{{\"polygon\":{},\"floor\":{:.6f},\"ceiling\":{:.6f},\"flat_floor\":{:.6f},\"flat_ceiling\":{:.6f}}}\n",
        index, fine_to_world(polygon.floor.surface.height_at(position)),
        fine_to_world(polygon.ceiling.surface.height_at(position)), units_to_world(polygon.floor.flat_height),
        units_to_world(polygon.ceiling.flat_height)));
    return exit_done;
}

}  // namespace

void define_height(Subcommand& command) {
    auto& given = command.arguments<HeightArguments>();
    command.map_options(given.scenario, given.level);
    command.parsed("--at", "X,Y", given.at, parse_point, "A place, in world units").required();
    command.polygon_option(given.polygon);
    command.footer("Example: talus-map height Map.sceA --level 2 --at -3,2.5");
    command.action([&given](Warnings& warnings) { return run_height(given, warnings); });
}

}  // namespace talus
