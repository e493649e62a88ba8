#pragma once

#include "map/rewrite/Workpiece.h"

namespace talus {

/// Cuts a level's ramps into strips that rise by `step` at most, and tells the slopes of the new polygons. The flat
/// heights are still to be set. Returns how many polygons it added. Throws InputError, and FormatError if an array
/// is full.
int cut_stairs(Workpiece& work, int number, Fine step);

}  // namespace talus
