// Gives a staircase the slopes that join its landings without a step.
#pragma once

#include <vector>
#include "MML/Slopes.h"
#include "map/ramps/Staircases.h"

namespace talus {

struct Ramps {
    std::vector<PolygonSlopes> slopes;
    int staircases = 0;
};

/// A tread stays flat if its slope would close a way that was open: under a low ceiling, or to a floor beside it.
Ramps make_ramps(const Level& level, const StaircaseRules& rules);

}  // namespace talus
