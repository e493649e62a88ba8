#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "Core/Text.h"
#include "map/Commands.h"

namespace talus {
namespace {

struct InfoArguments {
    ScenarioOptions scenario;
    std::optional<int> level;
    bool as_json = false;
};

int run_info(const InfoArguments& given, Warnings& warnings) {
    const Scenario scenario(given.scenario, warnings);
    const std::vector<int> numbers = chosen_levels(scenario.map(), given.level);
    limit_total_surfaces(scenario, numbers);
    const std::uint32_t checksum = scenario.map().checksum();
    constexpr std::string_view row = "{:>5}  {:>6}  {:>6}  {:>6}  {:>8}  {:>6}  {:>7}  {}\n";
    std::string table =
        fmt::format(row, "Level", "Points", "Lines", "Sides", "Polygons", "Sloped", "Objects", "Name");
    nlohmann::ordered_json json{{"checksum", checksum}, {"levels", nlohmann::ordered_json::array()}};
    for (const int number : numbers) {
        const Level level = scenario.level(number, warnings);
        const int sloped = count_sloped_polygons(level);
        table += fmt::format(row, number, level.points.size(), level.lines.size(), level.sides.size(),
                             level.polygons.size(), sloped, level.objects.size(), printable(level.name));
        json["levels"].push_back({{"index", number},
                                  {"name", level.name},
                                  {"points", level.points.size()},
                                  {"lines", level.lines.size()},
                                  {"sides", level.sides.size()},
                                  {"polygons", level.polygons.size()},
                                  {"objects", level.objects.size()},
                                  {"sloped_polygons", sloped}});
    }
    print_result(given.as_json ? json.dump() + '\n' : table + fmt::format("Checksum {}\n", checksum));
    return exit_done;
}

}  // namespace

void define_info(Subcommand& command) {
    auto& given = command.arguments<InfoArguments>();
    command.map_options(given.scenario, given.level);
    command.flag("--json", given.as_json, "Print JSON rather than a table");
    command.footer("Example: talus-map info Map.sceA --json");
    command.action([&given](Warnings& warnings) { return run_info(given, warnings); });
}

}  // namespace talus
