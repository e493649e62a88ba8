// Turns a level's staircases into ramps, wherever that closes no route.
#pragma once

#include <vector>
#include "MML/Slopes/Slopes.h"
#include "MapEditing/Ramps/Staircases.h"

namespace talus {

struct Physics;

struct RampConversion {
    std::vector<PolygonSlopes> slopes;
    int staircases = 0;
};

/// A tread stays flat if its slope would leave a seam, or close a way that was open. A second call on the result
/// finds nothing more to slope.
RampConversion make_ramps(Level level, const Physics& physics, const StaircaseLimits& rules);

}  // namespace talus
