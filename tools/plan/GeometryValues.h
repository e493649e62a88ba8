// Parsers for the numbers, points, outlines and surface shapes in a plan's statements.
#pragma once

#include "Core/Statement.h"
#include "Map/SurfaceShape.h"

namespace talus::plan {

/// The largest height or coordinate that a map file can hold, in WU.
constexpr double max_height = 31.999;

/// A map file counts ticks in 16 bits.
constexpr double max_seconds = 1000;

constexpr int to_ticks(double seconds) {
    return static_cast<int>(round_to_integer(seconds * ticks_per_second));
}

/// A setting such as `radii=1,3`. One number stands for both.
struct NumberPair {
    double first = 0;
    double second = 0;
};
NumberPair to_pair(const Statement& line, std::string_view text, double min, double max);
std::optional<NumberPair> take_pair(Statement& line, std::string_view name, double min, double max);

inline double to_height(const Statement& line, std::string_view text) {
    return line.to_number(text, -max_height, max_height);
}
inline std::optional<double> take_height(Statement& line, std::string_view name) {
    return line.take_number(name, -max_height, max_height);
}
inline double take_seconds(Statement& line, std::string_view name, double otherwise) {
    return line.take_number(name, 0, max_seconds, otherwise);
}
/// Reads one of `names`, in which `_` may stand for `-`, or a number up to `max`.
int next_named(Statement& line, Statement::Choices names, int max);
/// The value that `table` pairs with the keyword `text`.
template <typename Value, std::size_t size>
Value look_up(const Statement& line, std::string_view text,
              const std::pair<std::string_view, Value> (&table)[size]) {
    std::string_view names[size];
    for (std::size_t i = 0; i < size; ++i) names[i] = table[i].first;
    return table[line.to_choice(text, names)].second;
}
/// Tells a number from a name, where either is allowed.
inline bool is_meant_as_number(std::string_view text) {
    return text.find_first_of("+-.0123456789") == 0;
}

/// Parses `X,Y`, in WU.
WorldPoint to_point(const Statement& line, std::string_view text);
/// Parses `X,Y`, an arc or a circle.
std::vector<Point> to_points(const Statement& line, std::string_view text);
/// Reads `X,Y` or `polar(...)`.
Point take_point(Statement& line);
std::vector<Point> take_points(Statement& line);
/// Reads the remaining values as a clockwise outline.
std::vector<Point> take_outline(Statement& line);
/// Reads the remaining values as two or more points.
std::vector<Point> take_polyline(Statement& line);
/// Reads one height, the two ends of a ramp, or vertices.
SurfaceShape take_shape(Statement& line);
/// These read the rest of an `arch`, `dome` or `curve` statement, in map coordinates.
Arch take_arch(Statement& line);
Equation take_dome(Statement& line);
Equation take_curve(Statement& line);
Equation sum_of(Equation a, const Equation& b);

// Circles.cpp: points on circles, so that a plan needs no trigonometry.
constexpr int default_circle_sides = 24;
constexpr int max_circle_sides = 360;
/// The largest angle of a spiral, in degrees.
constexpr double max_spiral_degrees = 3600;

/// A regular polygon with a corner due east of its centre. Rooms that take parts of one circle fit together.
struct Circle {
    WorldPoint centre;
    double radius = 0;
    int sides = default_circle_sides;

    /// The point at an angle on the true circle.
    WorldPoint polar(double degrees) const;
    /// The point at an angle on the polygon's outline.
    WorldPoint at(double degrees) const;
    /// The angles of both ends of an arc and of the corners between them.
    std::vector<double> angles_between(double from, double to) const;
};

/// Converts WU to map units. Throws InputError if the point is outside the world.
Point to_map_point(const Statement& line, WorldPoint point);

/// The points of `circle(...)`, `arc(...)` or `polar(...)`; nothing if `text` has no bracket.
std::optional<std::vector<Point>> circle_points(const Statement& line, std::string_view text);

}  // namespace talus::plan
