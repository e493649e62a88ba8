#include "plan/GeometryValues.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstdint>

#include "Core/Angle.h"
#include "Core/Text.h"

namespace talus::plan {
namespace {

/// An arc's end within this fraction of a side from a corner snaps to the corner.
constexpr double corner_slack = 0.001;

/// Uses the engine's integer sine, since libm's could round a corner differently on another machine.
WorldPoint direction_of(double degrees) {
    const auto angle = static_cast<std::uint32_t>(round_to_integer(degrees / 90 * quarter_phase));
    return {static_cast<double>(fine_sine(angle + quarter_phase)) / fixed_one,
            static_cast<double>(fine_sine(angle)) / fixed_one};
}

}  // namespace

WorldPoint Circle::polar(double degrees) const {
    const WorldPoint direction = direction_of(degrees);
    return {centre.x + radius * direction.x, centre.y + radius * direction.y};
}

WorldPoint Circle::at(double degrees) const {
    assert(sides >= 3);
    const double step = 360.0 / sides;
    const double corner = std::floor(degrees / step + corner_slack);
    if (degrees / step - corner < corner_slack) return polar(corner * step);
    const double reach = direction_of(step / 2).x / direction_of(degrees - (corner + 0.5) * step).x;
    return Circle{centre, radius * reach}.polar(degrees);
}

std::vector<double> Circle::angles_between(double from, double to) const {
    const double step = 360.0 / sides;
    const auto [low, high] = std::minmax(from, to);
    std::vector<double> all{low};
    for (auto corner = static_cast<int>(std::floor(low / step + corner_slack)) + 1;
         corner < high / step - corner_slack; ++corner) {
        all.push_back(corner * step);
    }
    if (high > low) all.push_back(high);
    if (from > to) std::ranges::reverse(all);
    return all;
}

Point to_map_point(const Statement& line, WorldPoint point) {
    if (std::max(std::abs(point.x), std::abs(point.y)) > max_height) {
        line.fail(fmt::format("{:.5g},{:.5g} is outside the world", point.x, point.y),
                  "Keep coordinates between -31.999 and 31.999 WU.");
    }
    return world_to_units(point);
}

std::optional<std::vector<Point>> circle_points(const Statement& line, std::string_view text) {
    enum Form : std::uint8_t { whole, arc, polar };
    constexpr std::string_view names[] = {"circle", "arc", "polar"};
    constexpr std::string_view usages[] = {"X,Y,RADIUS[,SIDES]", "X,Y,RADIUS,FROM,TO[,SIDES]",
                                           "X,Y,RADIUS,DEGREES"};
    constexpr std::array needed{3, 5, 4};

    const std::size_t bracket = text.find('(');
    if (bracket == std::string_view::npos) return std::nullopt;
    const int form = line.to_choice(text.substr(0, bracket), names);
    const std::string_view inside = text.substr(bracket + 1, text.size() - bracket - 2);
    const std::vector<std::string_view> values = split(inside, ",");
    const bool has_sides = form != polar && count_of(values) == needed[form] + 1;
    if (!text.ends_with(')') || count_of(values) != needed[form] + (has_sides ? 1 : 0) ||
        !parse_numbers(inside, count_of(values))) {
        line.fail(fmt::format("\"{}\" is not of the form {}({})", excerpt(text), names[form], usages[form]),
                  "Put commas between the numbers, and use a point for decimals.");
    }
    const Circle circle{{line.to_number(values[0], -2 * max_height, 2 * max_height),
                         line.to_number(values[1], -2 * max_height, 2 * max_height)},
                        line.to_number(values[2], 0, 4 * max_height),
                        has_sides ? line.to_integer(values.back(), 3, max_circle_sides) : default_circle_sides};
    const auto angle = [&](int position) { return line.to_number(values[position], -720, 720); };
    if (form == polar) return std::vector{to_map_point(line, circle.polar(angle(3)))};

    std::vector<Point> points;
    const double from = form == arc ? angle(3) : 0;
    for (const double heading : circle.angles_between(from, form == arc ? angle(4) : 360))
        points.push_back(to_map_point(line, circle.at(heading)));
    return points;
}

}  // namespace talus::plan
