#pragma once

#include "Files/Wad/Wad.h"
#include "Map/Level.h"

namespace talus {

/// Decodes a level in editor, merged or Marathon 1 form. Redundant fields are worked out afresh, since editors
/// leave them stale. Throws FormatError, naming the record.
Level read_level(const WadEntry& entry, bool is_marathon_1);

}  // namespace talus
