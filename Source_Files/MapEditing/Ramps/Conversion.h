// Turns those staircases of a level into ramps that can be without loss.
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

/// A tread stays flat if its slope would leave a seam, or close a way that was open. On the result it finds nothing
/// more to slope.
RampConversion make_ramps(Level level, const Physics& physics, const StaircaseLimits& rules);

}  // namespace talus
