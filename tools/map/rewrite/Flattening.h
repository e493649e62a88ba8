#pragma once

#include "Map/FlatHeights.h"
#include "map/rewrite/Workpiece.h"

namespace talus {

struct Flattened {
    int heights = 0;
    int wall_pieces = 0;
    int platforms = 0;
};

/// Gives a level's sloped polygons their flat heights, and mends all that depends on those. With slopes it plays
/// and looks as it did. Throws InputError, and FormatError if an array is full.
Flattened flatten_level(Workpiece& work, int number, FlatHeightRule rule);

/// Only the part of that which makes the travel of platforms beside slopes explicit.
void write_out_travel(Workpiece& work, int number);

}  // namespace talus
