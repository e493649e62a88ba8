// Converts Marathon 1 levels to Marathon 2's conventions.
#pragma once

#include "Map/Level.h"
#include "Platform/Bytes.h"

namespace talus {

Light read_marathon_1_light(ByteView record);

/// Renumbers flags and types, clears the fields that Marathon 1 lacks, and assigns the sides' lights. The platforms
/// must already be in position.
void convert_from_marathon_1(Level& level);

}  // namespace talus
