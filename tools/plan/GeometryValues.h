// The ways in which a plan writes places, surfaces and times.
#pragma once

#include "Map/SurfaceShape.h"
#include "plan/Statement.h"

namespace talus::plan {

/// The largest height or coordinate that a map file can hold, in WU.
constexpr double highest = 31.999;

/// A map file counts ticks in 16 bits.
constexpr double longest_seconds = 1000;

constexpr int to_ticks(double seconds) {
    return static_cast<int>(round_to_integer(seconds * ticks_per_second));
}

/// `X,Y`, an arc or a circle.
std::vector<Point> to_points(const Statement& statement, std::string_view text);
/// `X,Y`, or one point of a circle.
Point take_point(Statement& statement);
std::vector<Point> take_points(Statement& statement);
/// The remaining values, made clockwise.
std::vector<Point> take_outline(Statement& statement);
/// The remaining values, which make two points or more.
std::vector<Point> take_stretch(Statement& statement);
/// One height, the two ends of a ramp, or vertices.
SurfaceShape take_shape(Statement& statement);
/// The rest of an `arch`, `dome` or `curve` statement, in map coordinates.
Arch take_arch(Statement& statement);
Equation take_dome(Statement& statement);
Equation take_curve(Statement& statement);
Equation sum_of(Equation a, const Equation& b);

}  // namespace talus::plan
