// Lays out the terrain's mesh, as seen from above.
#pragma once

#include "Core/Random.h"
#include "MapEditing/Terrain/Mesh.h"
#include "MapEditing/Terrain/Options.h"

namespace talus::terrain {

/// Grows the ground from one triangle, across edges, until it and its rim have the requested number of polygons.
/// All the ground is therefore connected.
Mesh grow_footprint(const TerrainOptions& options, Random& random);

}  // namespace talus::terrain
