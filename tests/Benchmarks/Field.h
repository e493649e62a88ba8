// A generated level of any size, for the measures that no real level fits.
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
    /// How many of the floors rock, each by a motion of its own.
    int moving_floors = 0;
    /// Five kinds of alien, spread over all of it.
    int monsters = 0;
};

/// Writes the map and its slopes file, and returns the map's path.
std::string write_field(const Field& field, const Scratch& scratch);

}  // namespace talus::test
