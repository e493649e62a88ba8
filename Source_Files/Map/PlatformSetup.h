// Sets up a level's platforms on loading.
#pragma once

#include "Map/Level.h"

namespace talus {

/// Calculates each platform's travel, moves it to its starting position, and closes the lines of closed doors. Call
/// it again after applying slopes, since automatic travel depends on the neighbours' true heights.
void initialize_platforms(Level& level);

}  // namespace talus
