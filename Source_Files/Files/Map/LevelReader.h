// Decodes a wad entry into a Level.
#pragma once

#include "Files/Wad/Wad.h"
#include "Map/Level.h"

namespace talus {

/// Accepts editor, merged and Marathon 1 levels. Recalculates redundant fields, since editors leave them stale.
/// Throws FormatError, naming the record.
Level read_level(const WadEntry& entry, bool is_marathon_1);

}  // namespace talus
