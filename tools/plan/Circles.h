// Points on circles, so that a plan needs no trigonometry.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "Core/Geometry.h"
#include "Core/Statement.h"

namespace talus::plan {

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
