#pragma once

#include <string>

#include "Map/Level.h"

namespace talus {

/// Collision and the tools compare each polygon with those near it, and those with each other. This throws
/// LimitError for a level in which so many polygons crowd together that it would take minutes.
void check_polygon_density(const Level& level, const std::string& map_path, int number);

}  // namespace talus
