// Splits a side file into one slopes file for each level, keeping its comments.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "Files/Map/MapFile.h"

namespace talus {

/// Each level's part of a side file, ready to be embedded in that level. Levels with no slopes are left out. Throws
/// InputError.
std::map<int, Bytes> parts_by_level(ByteView side_file, const MapFile& map);

/// The part of a side file that covers the levels `numbers`, or nothing if it is empty. The slopes are not checked
/// against the levels. Throws InputError.
std::optional<Bytes> part_for_levels(ByteView side_file, const MapFile& map, const std::vector<int>& numbers);

}  // namespace talus
