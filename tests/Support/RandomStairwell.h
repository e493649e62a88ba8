#pragma once

#include <vector>

#include "Core/Random.h"
#include "Map/Level.h"

namespace talus::test {

/// A corridor of flights, landings, switchbacks and spirals that winds over, under and through itself, built twice
/// on the same plan: with stairs, and with ramps.
struct Stairwell {
    Level stairs;
    Level ramps;
    /// The lines across the corridor, in order. Polygon n of `ramps` lies between lines n and n + 1.
    std::vector<Segment> cross_lines;
    /// The last polygon of the corridor in `stairs`. In both levels the first is 0.
    Index top_of_stairs = none;
};

Stairwell random_stairwell(Random& random);

}  // namespace talus::test
