// Marathon 1's levels, put into Marathon 2's terms.
#pragma once

#include "Map/Level.h"
#include "Platform/Bytes.h"

namespace talus {

Light read_marathon_1_light(ByteView record);

/// Renumbers flags and types, clears the fields that Marathon 1 lacks, and gives the sides their lights.
/// The platforms must be in position.
void convert_from_marathon_1(Level& level);

}  // namespace talus
