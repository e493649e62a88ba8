// Parting a side file by level, with its author's comments.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "Files/Map/MapFile.h"

namespace talus {

/// What a side file says about each level of its map, with its comments, fit to be embedded in that level. A level
/// of which it says nothing has no entry. Throws InputError.
std::map<int, Bytes> parts_by_level(ByteView side_file, const MapFile& map);

/// What it says about some of the levels, whether or not that fits them; nothing if that is nothing. Throws
/// InputError.
std::optional<Bytes> part_for_levels(ByteView side_file, const MapFile& map, const std::vector<int>& numbers);

}  // namespace talus
