#pragma once

#include "map/rewrite/Flattening.h"

namespace talus {

/// Cuts the levels' ramps into strips that rise by `step` at most, tells the slopes of the new polygons, and
/// flattens them. Doing so again changes nothing. Throws InputError.
void make_stairs(Workpiece& work, std::span<const int> numbers, Fine step, FlatHeightRule rule,
                 ChangesByLevel& changes);

}  // namespace talus
