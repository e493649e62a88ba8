// Turns ramps into stairs that an engine without slopes can climb.
#pragma once

#include "MapEditing/Release/Flatten.h"

namespace talus {

/// Cuts the level's ramps into strips that rise by at most `step`, gives the new polygons their slopes, and
/// flattens the level. A second call changes nothing. Throws as `flatten` does.
void make_stairs(EditableLevel& level, Fine step, FlatHeightRule rule, ReleaseCounts& counts);

}  // namespace talus
