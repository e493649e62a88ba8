// Flat heights where platforms are concerned: their travel must come out the same, with slopes and without.
#pragma once

#include <vector>

#include "Map/FlatHeights.h"
#include "MapEditing/Records/LevelRecords.h"

namespace talus {

/// Null if the polygon is none.
const Platform* platform_of(const Level& level, const Polygon& polygon);

/// The sloped polygons, and the platforms whose automatic travel could read one, even by way of another platform.
std::vector<bool> polygons_to_flatten(const Level& level);

/// Where a polygon's caps are to be at the start of the level.
FlatHeights starting_flat_heights(const Level& level, const Polygon& polygon, FlatHeightRule rule);

/// What its record should then hold. An editor's platform is drawn anywhere along its travel.
FlatHeights stored_flat_heights(const Level& level, const Polygon& polygon, FlatHeights start);

/// Writes out the travel that the polygon has in `level`, measured from `start`. Returns whether it is a platform.
bool write_travel(LevelRecords& records, const Level& level, const Polygon& polygon, FlatHeights start);

}  // namespace talus
