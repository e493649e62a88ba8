// Joins slopes files into one, and splits one by level, keeping their comments.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "Files/Map/MapFile.h"
#include "Scenario/Scenario.h"

namespace talus {

/// All the scenario's slopes that are not embedded in the map, as one side file. If they come from a single side
/// file, the result is that file byte for byte. Throws InputError.
std::optional<Bytes> gather_side_file(const Scenario& scenario);

/// Wraps `elements`, which is UTF-8 text, in a `<marathon>` root.
Bytes as_slopes_file(std::string_view elements);

/// One file with the `<slopes>` elements and `check: accept` comments of all the texts.
Bytes joined_slopes(const std::vector<Bytes>& texts);

/// The part of a side file for each level that has slopes, ready to be embedded there. Throws InputError.
std::map<int, Bytes> parts_by_level(ByteView side_file, const MapFile& map);

/// The part of a side file that covers the levels `numbers`, or nothing if it is empty. The slopes are not checked
/// against the levels. Throws InputError.
std::optional<Bytes> part_for_levels(ByteView side_file, const MapFile& map, const std::vector<int>& numbers);

}  // namespace talus
