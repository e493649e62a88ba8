// A generated level of any size, for benchmarks that no real level suits.
#pragma once

#include <string>

#include "Support/Scratch.h"

namespace talus::test {

/// A grid of squares, of which one in sixteen is a pillar. The player starts in the middle.
struct Field {
    int polygons = 1000;
    /// The side of a square, in map units. At this size 10,000 of them fill the world.
    int cell = 608;
    /// Every floor is a tilted plane that meets its neighbours.
    bool is_sloped = true;
    /// The number of floors that tilt to and fro, each with its own motion.
    int moving_floors = 0;
    /// The number of monsters, of five types, spread over the whole level.
    int monsters = 0;
};

/// Writes the map and its slopes file, and returns the map's path.
std::string write_field(const Field& field, const Scratch& scratch);

}  // namespace talus::test
