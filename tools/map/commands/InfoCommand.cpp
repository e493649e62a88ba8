#include "map/commands/InfoCommand.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "Core/Text.h"
#include "map/Commands.h"
#include "map/Workload.h"

namespace talus {

std::vector<LevelSummary> summarise(const Scenario& scenario, std::optional<int> only_level, Warnings& warnings) {
    std::vector<LevelSummary> summaries;
    const std::vector<int> numbers = chosen_levels(scenario.map(), only_level);
    limit_total_surfaces(scenario, numbers);
    for (const int number : numbers) {
        const Level level = scenario.level(number, warnings);
        summaries.push_back({number, level.name, count_of(level.points), count_of(level.lines),
                             count_of(level.sides), count_of(level.polygons), count_of(level.objects),
                             count_sloped_polygons(level)});
    }
    return summaries;
}

std::string info_as_json(std::uint32_t checksum, std::span<const LevelSummary> levels) {
    nlohmann::ordered_json info{{"checksum", checksum}, {"levels", nlohmann::ordered_json::array()}};
    for (const LevelSummary& level : levels) {
        info["levels"].push_back({{"index", level.index},
                                  {"name", level.name},
                                  {"points", level.points},
                                  {"lines", level.lines},
                                  {"sides", level.sides},
                                  {"polygons", level.polygons},
                                  {"objects", level.objects},
                                  {"sloped_polygons", level.sloped_polygons}});
    }
    return info.dump() + '\n';
}

std::string info_as_table(std::uint32_t checksum, std::span<const LevelSummary> levels) {
    constexpr std::string_view row = "{:>5}  {:>6}  {:>6}  {:>6}  {:>8}  {:>6}  {:>7}  {}\n";
    std::string table =
        fmt::format(row, "Level", "Points", "Lines", "Sides", "Polygons", "Sloped", "Objects", "Name");
    for (const LevelSummary& level : levels) {
        table += fmt::format(row, level.index, level.points, level.lines, level.sides, level.polygons,
                             level.sloped_polygons, level.objects, printable(level.name));
    }
    return table + fmt::format("Checksum {}\n", checksum);
}

std::string heights_as_json(const Level& level, Location location) {
    const Polygon& polygon = level.polygons[location.polygon];
    return fmt::format(
        "{{\"polygon\":{},\"floor\":{:.6f},\"ceiling\":{:.6f},\"flat_floor\":{:.6f},\"flat_ceiling\":{:.6f}}}\n",
        location.polygon, fine_to_world(polygon.floor.surface.height_at(location.position)),
        fine_to_world(polygon.ceiling.surface.height_at(location.position)),
        units_to_world(polygon.floor.flat_height), units_to_world(polygon.ceiling.flat_height));
}

void define_info(Subcommand& command) {
    struct Arguments {
        ScenarioOptions scenario;
        std::optional<int> level;
        bool as_json = false;
    };
    auto& given = command.arguments<Arguments>();
    command.map_options(given.scenario, given.level)
        .flag("--json", given.as_json, "Print JSON rather than a table");
    command.footer("Example: talus-map info Map.sceA --json").action([&given](Warnings& warnings) {
        const Scenario scenario(given.scenario, warnings);
        const std::vector<LevelSummary> levels = summarise(scenario, given.level, warnings);
        print_result((given.as_json ? info_as_json : info_as_table)(scenario.map().checksum(), levels));
        return exit_done;
    });
}

void define_height(Subcommand& command) {
    struct Arguments {
        ScenarioOptions scenario;
        std::optional<int> level;
        WorldPoint at;
        std::optional<Index> polygon;
    };
    auto& given = command.arguments<Arguments>();
    command.map_options(given.scenario, given.level);
    command.parsed("--at", "X,Y", given.at, parse_point, "A place, in world units").required();
    command.polygon_option(given.polygon);
    command.footer("Example: talus-map height Map.sceA --level 2 --at -3,2.5").action([&given](Warnings& warnings) {
        const Scenario scenario(given.scenario, warnings);
        const Level level = scenario.level(chosen_level(scenario, given.level), warnings);
        print_result(
            heights_as_json(level, locate(level, given.at, given.polygon, scenario.map().path(), warnings)));
        return exit_done;
    });
}

}  // namespace talus
