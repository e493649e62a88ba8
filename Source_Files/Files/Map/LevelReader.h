// Decodes and validates a level.
#pragma once

#include "Files/Wad/Wad.h"
#include "Map/Level.h"

namespace talus {

/// Accepts editor, merged and Marathon 1 levels. Recalculates redundant fields, since editors leave them stale.
/// Throws FormatError, naming the record.
Level read_level(const WadEntry& entry, bool is_marathon_1);

/// Collision and the tools compare the polygons near each polygon pairwise. Throws LimitError for a level so dense
/// that this would take minutes.
void check_polygon_density(const Level& level, const std::string& map_path, int number);

Light read_marathon_1_light(ByteView record);

/// Renumbers flags and types, clears the fields that Marathon 1 lacks, and assigns the sides' lights. The platforms
/// must already be in position.
void convert_from_marathon_1(Level& level);

}  // namespace talus
