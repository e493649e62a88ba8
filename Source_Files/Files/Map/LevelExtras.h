#pragma once

#include "Files/Wad/Wad.h"
#include "Map/Level.h"

namespace talus {

/// Reads a level's placements, sounds and labels. It can be played without them, so a partial record is passed
/// over.
void read_extras(const WadEntry& entry, Level& level);

}  // namespace talus
