#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Core/Text.h"
#include "Platform/Disk.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"
#include "map/plot/Plot.h"

namespace talus {
namespace {

struct PlotArguments {
    ScenarioOptions scenario;
    std::optional<int> level;
    std::string output;
    std::optional<plot::TwoPoints> section;
    plot::PlanOptions plan;
    bool without_numbers = false;
};

/// Parses `X,Y:X,Y`: two different points, neither very far off the map.
std::optional<plot::TwoPoints> parse_two_points(std::string_view text) {
    constexpr double farthest = 1000;
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::optional<WorldPoint> from = parse_point(text.substr(0, colon));
    const std::optional<WorldPoint> to = parse_point(text.substr(colon + 1));
    if (!from || !to || (from->x == to->x && from->y == to->y) ||
        std::max({std::abs(from->x), std::abs(from->y), std::abs(to->x), std::abs(to->y)}) > farthest)
        return std::nullopt;
    return plot::TwoPoints{*from, *to};
}

std::optional<plot::TwoPoints> parse_area(std::string_view text) {
    const std::optional<plot::TwoPoints> corners = parse_two_points(text);
    return corners && (*corners)[0].x != (*corners)[1].x && (*corners)[0].y != (*corners)[1].y ? corners
                                                                                               : std::nullopt;
}

std::optional<std::array<double, 2>> parse_heights(std::string_view text) {
    const std::optional<std::vector<double>> numbers = parse_numbers(text, 2);
    return numbers ? std::optional(std::array{(*numbers)[0], (*numbers)[1]}) : std::nullopt;
}

int run_plot(PlotArguments& given, Warnings& warnings) {
    if (given.section && (given.plan.area || given.plan.floors || given.without_numbers))
        throw UsageError("--area, --floors and --no-numbers are for a plan, and cannot go with --section");
    const Scenario scenario(given.scenario, warnings);
    const std::string& map_path = scenario.map().path();
    const int number = chosen_level(scenario, given.level);
    const Level level = scenario.level(number, warnings);
    const std::string source = fmt::format("{}, level {}", file_name_of(map_path), number);

    given.plan.has_numbers = !given.without_numbers;
    const std::optional<std::string> svg =
        given.section ? plot::section_svg(level, scenario.map().level(number), *given.section, source)
                      : plot::plan_svg(level, scenario.settings(number, warnings), given.plan, source);
    if (!svg) {
        throw InputError(
            {map_path},
            given.section ? "the section crosses no polygon" : "no polygon is in the part that was chosen",
            "Plot the whole plan first, and read the coordinates off its grid; +y is south.");
    }
    OutputFiles outputs(input_files_of(scenario, given.scenario));
    outputs.add(given.output, ByteView(*svg).copy());
    outputs.write(warnings);
    return exit_done;
}

}  // namespace

void define_plot(Subcommand& command) {
    PlotArguments& given = command.arguments<PlotArguments>();
    command.map_options(given.scenario, given.level)
        .text("-o,--output", "OUT.svg", given.output, "The drawing to write")
        .required()
        .parsed("--section", "X,Y:X,Y", given.section, parse_two_points,
                "Draw the cross-section between two places, true and flat")
        .parsed("--area", "X,Y:X,Y", given.plan.area, parse_area, "Draw only the part between two opposite corners")
        .parsed("--floors", "Z,Z", given.plan.floors, parse_heights,
                "Draw only the polygons whose floors are between two heights")
        .flag("--no-numbers", given.without_numbers, "Leave out the polygons' numbers")
        .footer(
            "Examples:\n"
            "  talus-map plot Map.sceA --level 2 -o plan.svg\n"
            "  talus-map plot Map.sceA --section -3,2:9,2 -o section.svg")
        .action([&given](Warnings& warnings) { return run_plot(given, warnings); });
}

}  // namespace talus
