// Places the player's start and the scenery on generated terrain.
#pragma once

#include <string>

#include "MapEditing/Terrain/Heightfield.h"

namespace talus::terrain {

/// A start on dry and gentle ground, facing the widest view.
MapObject best_start(const Heightfield& heightfield, const Level& level);

/// Adds the theme's scenery to a level that has its start. Returns the MML that defines the scenery.
std::string scatter_scenery(const TerrainOptions& options, const Heightfield& heightfield, Random& random,
                            Level& level);

}  // namespace talus::terrain
