// Points on circles, so that a plan needs no trigonometry.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "plan/Statement.h"

namespace talus::plan {

constexpr int usual_circle_sides = 24;
constexpr int most_circle_sides = 360;
/// In degrees, either way.
constexpr double most_turning = 3600;

/// A regular polygon with a corner due east of its centre. Rooms that take parts of one circle fit together.
struct Circle {
    WorldPoint centre;
    double radius = 0;
    int sides = usual_circle_sides;

    /// On the true circle.
    WorldPoint polar(double degrees) const;
    /// On the polygon, which between corners is a little nearer to the centre.
    WorldPoint at(double degrees) const;
    /// Both ends, and the corners between them.
    std::vector<double> headings(double from, double to) const;
};

/// Throws InputError if it is outside the world.
Point to_map_point(const Statement& statement, WorldPoint point);

/// The points of `circle(...)`, `arc(...)` or `polar(...)`; nothing if `text` has no bracket.
std::optional<std::vector<Point>> round_points(const Statement& statement, std::string_view text);

}  // namespace talus::plan
