// Chooses flat heights for platforms, so that they travel the same way with slopes and without.
#pragma once

#include <vector>

#include "Map/FlatHeights.h"
#include "MapEditing/Records/LevelRecords.h"

namespace talus {

/// Null if the polygon is not a platform.
const Platform* platform_of(const Level& level, const Polygon& polygon);

/// Flags the sloped polygons, and the platforms whose automatic travel could depend on one, even indirectly.
std::vector<bool> polygons_to_flatten(const Level& level);

/// The flat heights that a polygon should have when the level starts.
FlatHeights starting_flat_heights(const Level& level, const Polygon& polygon, FlatHeightRule rule);

/// The heights to store in the polygon's record so that it starts at `start`. They differ for an unmerged platform,
/// which a map maker may draw anywhere along its travel.
FlatHeights stored_flat_heights(const Level& level, const Polygon& polygon, FlatHeights start);

/// Stores the polygon's travel as explicit heights, measured from `start`. Returns whether it is a platform.
bool write_travel(LevelRecords& records, const Level& level, const Polygon& polygon, FlatHeights start);

}  // namespace talus
