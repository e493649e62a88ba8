#pragma once

#include "MapEditing/Release/Flatten.h"

namespace talus {

/// Cuts the levels' ramps into strips that rise by `step` at most, tells the slopes of the new polygons, and
/// flattens them. Doing so again changes nothing. Throws InputError.
void make_stairs(EditableMap& work, std::span<const int> numbers, Fine step, FlatHeightRule rule,
                 ReleaseCountsByLevel& changes);

}  // namespace talus
