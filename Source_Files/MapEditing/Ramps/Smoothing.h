// Gives a staircase the slopes that join its landings without a step.
#pragma once

#include <vector>
#include "MML/Slopes/Slopes.h"
#include "MapEditing/Ramps/Staircases.h"

namespace talus {

/// The slopes of each polygon of the staircase's treads. Throws ShapeError.
std::vector<PolygonSlopes> slope_staircase(const Level& level, const Staircase& staircase);

}  // namespace talus
