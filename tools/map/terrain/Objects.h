// What stands on the terrain.
#pragma once

#include <string>

#include "map/terrain/Heightfield.h"

namespace talus::terrain {

/// On dry and gentle ground, facing the widest view.
MapObject best_start(const Land& land, const Level& level);

/// Adds the theme's ornaments to a level that has its start. Returns the MML that gives them their pictures.
std::string scatter_scenery(const Recipe& recipe, const Land& land, Random& random, Level& level);

}  // namespace talus::terrain
