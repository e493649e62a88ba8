#include "plan/GeometryValues.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "MML/Slopes/Slopes.h"
#include "plan/Circles.h"

namespace talus::plan {
namespace {

/// A ramp that is level across the line between two points.
Equation ramp_between(const Statement& statement, const WorldVertex& from, const WorldVertex& to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    if (dx == 0 && dy == 0)
        statement.refuse("the ramp's two points are in one place", "Give its foot and its top.");
    const double scale = (to.z - from.z) / (dx * dx + dy * dy);
    return Equation{scale * dx, scale * dy, from.z}.with_origin({from.x, from.y});
}

Point to_one_point(const Statement& statement, std::string_view text) {
    const std::vector<Point> points = to_points(statement, text);
    if (points.size() != 1)
        statement.refuse(fmt::format("{} is more than one point", excerpt(text)), "Write X,Y or polar(...).");
    return points.front();
}

WorldVertex to_vertex(const Statement& statement, std::string_view text) {
    if (const std::size_t end = text.find("),"); end != std::string_view::npos) {
        const WorldPoint place = to_world(to_one_point(statement, text.substr(0, end + 1)));
        return {place.x, place.y, statement.to_number(text.substr(end + 2), -highest, highest)};
    }
    const std::vector<double> numbers = statement.to_coordinates(text, 3);
    return {numbers[0], numbers[1], numbers[2]};
}

std::string take_place(Statement& statement) {
    return statement.take_value("a point, such as 4,-2.5");
}

std::vector<Point> take_the_rest(Statement& statement) {
    constexpr Index max_points_per_line = 4096;
    std::vector<Point> all;
    while (statement.has_values()) {
        const std::vector<Point> points = take_points(statement);
        all.insert(all.end(), points.begin(), points.end());
        if (count_of(all) > max_points_per_line)
            statement.refuse(fmt::format("the line has more than {} points", max_points_per_line),
                             "Divide it among several statements.");
    }
    return all;
}

}  // namespace

std::vector<Point> to_points(const Statement& statement, std::string_view text) {
    const std::optional<std::vector<Point>> round = round_points(statement, text);
    return round ? *round : std::vector{world_to_units(statement.to_point(text))};
}

Point take_point(Statement& statement) {
    return to_one_point(statement, take_place(statement));
}

std::vector<Point> take_points(Statement& statement) {
    return to_points(statement, take_place(statement));
}

std::vector<Point> take_stretch(Statement& statement) {
    std::vector<Point> points = take_the_rest(statement);
    if (points.size() < 2) take_place(statement);
    return points;
}

std::vector<Point> take_outline(Statement& statement) {
    std::vector<Point> corners = take_the_rest(statement);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
    if (twice_the_area(corners) == 0)
        statement.refuse("the outline encloses nothing",
                         "List three or more corners in order, such as 0,0 4,0 4,3.");
    if (twice_the_area(corners) < 0) std::reverse(corners.begin(), corners.end());
    return corners;
}

SurfaceShape take_shape(Statement& statement) {
    std::string text = statement.take_value("a height");
    if (std::count(text.begin(), text.end(), ',') < 2 && !statement.has_values()) {
        return {Equation{.b = units_to_world(world_to_units(statement.to_number(text, -highest, highest)))}};
    }
    std::vector<WorldVertex> vertices;
    for (;; text = statement.take_value("a second point")) {
        vertices.push_back(to_vertex(statement, text));
        if (vertices.size() > 1 && !statement.has_values()) break;
    }
    if (vertices.size() == 2) return {ramp_between(statement, vertices[0], vertices[1])};
    return {.vertices = vertices};
}

Arch take_arch(Statement& statement) {
    const WorldPoint from = to_world(take_point(statement));
    const WorldPoint to = to_world(take_point(statement));
    const std::optional<double> width = statement.take_number("width", 0, 2 * highest);
    const std::optional<double> rise = statement.take_number("rise", -highest, highest);
    if (!width || !rise) statement.refuse("the arch has no width or no rise", "Add both, such as width=4 rise=1.");
    return {from, to, *width, *rise};
}

Equation take_dome(Statement& statement) {
    const WorldPoint centre = to_world(take_point(statement));
    const std::optional<Span> radius = statement.take_span("radius", 1.0 / 16, 4 * highest);
    const std::optional<double> rise = statement.take_number("rise", -highest, highest);
    if (!radius || !rise)
        statement.refuse("the dome has no radius or no rise", "Add both, such as radius=3 rise=1.");
    return Equation{.b = *rise,
                    .sxx = -*rise / (radius->first * radius->first),
                    .syy = -*rise / (radius->second * radius->second)}
        .with_origin(centre);
}

Equation take_curve(Statement& statement) {
    constexpr double largest = 128;
    const WorldPoint origin = to_world(take_point(statement));
    Equation curve;
    for (Index i = 0; i < count_of(coefficient_names); ++i)
        curve.*coefficient_members[i] = statement.take_number(coefficient_names[i], -largest, largest).value_or(0);
    return curve.with_origin(origin);
}

Equation sum_of(Equation a, const Equation& b) {
    for (const auto member : coefficient_members) a.*member += b.*member;
    return a;
}

}  // namespace talus::plan
