#pragma once

#include "Map/Level.h"

namespace talus {

/// Works out each platform's travel, moves it to its starting position, and shuts the lines of closed doors.
/// Call it again after giving the level slopes: automatic travel reads the neighbours' true heights.
void initialize_platforms(Level& level);

}  // namespace talus
