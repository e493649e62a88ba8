// Gives a staircase the slopes that join its landings without a step.
#pragma once

#include <vector>
#include "MML/Slopes.h"
#include "map/ramps/Staircases.h"

namespace talus {

/// One entry for each polygon of its treads. Throws ShapeError.
std::vector<PolygonSlopes> smooth(const Level& level, const Staircase& staircase);

}  // namespace talus
