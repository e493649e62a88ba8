#include "plan/GeometryValues.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Core/Text.h"
#include "MML/Slopes/Slopes.h"

namespace talus::plan {
namespace {

/// Parses `count` comma-separated coordinates, each within the world.
std::vector<double> to_coordinates(const Statement& line, std::string_view text, int count) {
    const std::optional<std::vector<double>> numbers = parse_numbers(text, count);
    if (!numbers) {
        line.fail(fmt::format("\"{}\" is not of the form {}", excerpt(text), count == 2 ? "X,Y" : "X,Y,Z"),
                  "Put commas between the coordinates, and use a point for decimals.");
    }
    if (std::ranges::any_of(*numbers, [](double number) { return std::abs(number) > 32767.0 / units_per_world; })) {
        line.fail(fmt::format("{} is outside the world", excerpt(text)),
                  "Keep coordinates between -31.999 and 31.999 WU.");
    }
    return *numbers;
}

/// The plane through two points that is level across the line between them.
Equation ramp_between(const Statement& line, const WorldVertex& from, const WorldVertex& to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    if (dx == 0 && dy == 0) line.fail("the ramp's two points are in one place", "Give its foot and its top.");
    const double scale = (to.z - from.z) / (dx * dx + dy * dy);
    return Equation{scale * dx, scale * dy, from.z}.with_origin({from.x, from.y});
}

Point to_one_point(const Statement& line, std::string_view text) {
    const std::vector<Point> points = to_points(line, text);
    if (points.size() != 1)
        line.fail(fmt::format("{} is more than one point", excerpt(text)), "Write X,Y or polar(...).");
    return points.front();
}

WorldVertex to_vertex(const Statement& line, std::string_view text) {
    if (const std::size_t end = text.find("),"); end != std::string_view::npos) {
        const WorldPoint place = to_world(to_one_point(line, text.substr(0, end + 1)));
        return {place.x, place.y, to_height(line, text.substr(end + 2))};
    }
    const std::vector<double> numbers = to_coordinates(line, text, 3);
    return {numbers[0], numbers[1], numbers[2]};
}

std::string take_place(Statement& line) {
    return line.next_value("a point, such as 4,-2.5");
}

std::vector<Point> take_the_rest(Statement& line) {
    constexpr Index max_points_per_line = 4096;
    std::vector<Point> all;
    while (line.has_values()) {
        const std::vector<Point> points = take_points(line);
        all.insert(all.end(), points.begin(), points.end());
        if (count_of(all) > max_points_per_line)
            line.fail(fmt::format("the line has more than {} points", max_points_per_line),
                      "Divide it among several statements.");
    }
    return all;
}

}  // namespace

NumberPair to_pair(const Statement& line, std::string_view text, double min, double max) {
    const std::size_t comma = text.find(',');
    const double first = line.to_number(text.substr(0, comma), min, max);
    return {first, comma == text.npos ? first : line.to_number(text.substr(comma + 1), min, max)};
}

std::optional<NumberPair> take_pair(Statement& line, std::string_view name, double min, double max) {
    const auto text = line.take_setting(name);
    return text ? std::optional(to_pair(line, *text, min, max)) : std::nullopt;
}

int next_named(Statement& line, Statement::Choices names, int max) {
    std::string word = line.next_value(fmt::format("a name or a number, such as {}", names[1]));
    if (parse_integer(word)) return line.to_integer(word, 0, max);
    std::ranges::replace(word, '_', '-');
    return line.to_choice(word, names);
}

WorldPoint to_point(const Statement& line, std::string_view text) {
    const std::vector<double> numbers = to_coordinates(line, text, 2);
    return {numbers[0], numbers[1]};
}

std::vector<Point> to_points(const Statement& line, std::string_view text) {
    const std::optional<std::vector<Point>> round = circle_points(line, text);
    return round ? *round : std::vector{world_to_units(to_point(line, text))};
}

Point take_point(Statement& line) {
    return to_one_point(line, take_place(line));
}

std::vector<Point> take_points(Statement& line) {
    return to_points(line, take_place(line));
}

std::vector<Point> take_polyline(Statement& line) {
    std::vector<Point> points = take_the_rest(line);
    if (points.size() < 2) take_place(line);
    return points;
}

std::vector<Point> take_outline(Statement& line) {
    std::vector<Point> corners = take_the_rest(line);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
    if (twice_the_area(corners) == 0)
        line.fail("the outline encloses nothing", "List three or more corners in order, such as 0,0 4,0 4,3.");
    if (twice_the_area(corners) < 0) std::ranges::reverse(corners);
    return corners;
}

SurfaceShape take_shape(Statement& line) {
    std::string text = line.next_value("a height");
    if (std::ranges::count(text, ',') < 2 && !line.has_values())
        return {Equation{.b = units_to_world(world_to_units(to_height(line, text)))}};
    std::vector<WorldVertex> vertices;
    for (;; text = line.next_value("a second point")) {
        vertices.push_back(to_vertex(line, text));
        if (vertices.size() > 1 && !line.has_values()) break;
    }
    if (vertices.size() == 2) return {ramp_between(line, vertices[0], vertices[1])};
    return {.vertices = vertices};
}

Arch take_arch(Statement& line) {
    const WorldPoint from = to_world(take_point(line));
    const WorldPoint to = to_world(take_point(line));
    const auto width = line.take_number("width", 0, 2 * max_height);
    const auto rise = take_height(line, "rise");
    if (!width || !rise) line.fail("the arch has no width or no rise", "Add both, such as width=4 rise=1.");
    return {from, to, *width, *rise};
}

Equation take_dome(Statement& line) {
    const WorldPoint centre = to_world(take_point(line));
    const auto radius = take_pair(line, "radius", 1.0 / 16, 4 * max_height);
    const auto rise = take_height(line, "rise");
    if (!radius || !rise) line.fail("the dome has no radius or no rise", "Add both, such as radius=3 rise=1.");
    return Equation{.b = *rise,
                    .sxx = -*rise / (radius->first * radius->first),
                    .syy = -*rise / (radius->second * radius->second)}
        .with_origin(centre);
}

Equation take_curve(Statement& line) {
    constexpr double largest = 128;
    const WorldPoint origin = to_world(take_point(line));
    Equation curve;
    for (Index i = 0; i < count_of(coefficient_names); ++i)
        curve.*coefficient_members[i] = line.take_number(coefficient_names[i], -largest, largest, 0);
    return curve.with_origin(origin);
}

Equation sum_of(Equation a, const Equation& b) {
    for (const auto member : coefficient_members) a.*member += b.*member;
    return a;
}

}  // namespace talus::plan
