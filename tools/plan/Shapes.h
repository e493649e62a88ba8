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

Point take_point(Statement& statement);
/// The remaining values, made clockwise.
std::vector<Point> take_outline(Statement& statement);
/// One height, the two ends of a ramp, or vertices.
SurfaceShape take_shape(Statement& statement);

}  // namespace talus::plan
