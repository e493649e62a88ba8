// Where the terrain is, as seen from above.
#pragma once

#include "Core/Random.h"
#include "map/terrain/Mesh.h"
#include "map/terrain/Options.h"

namespace talus::terrain {

/// The ground grows from one triangle, across edges, until with its rim it has the polygons that were asked for. So
/// a pocket that it cannot reach is never part of it.
Mesh grow_region(const Recipe& recipe, Random& random);

}  // namespace talus::terrain
