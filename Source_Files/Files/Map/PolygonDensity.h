// Refuses levels whose polygons are packed too densely to process.
#pragma once

#include <string>

#include "Map/Level.h"

namespace talus {

/// Collision and the tools compare the polygons near each polygon pairwise. Throws LimitError for a level so dense
/// that this would take minutes.
void check_polygon_density(const Level& level, const std::string& map_path, int number);

}  // namespace talus
