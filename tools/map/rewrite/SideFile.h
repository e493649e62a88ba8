// Gathering a map's slopes into one text, and parting them again, with their author's comments.
#pragma once

#include <optional>
#include "Scenario/Scenario.h"

namespace talus {

/// All the slopes that the map does not hold itself, as one side file. If they are one already, it is that file,
/// byte for byte. Throws InputError.
std::optional<Bytes> gather_side_file(const Scenario& scenario);

/// Without parsing it, since MML that has no slopes need not be well-formed.
bool holds_slopes(ByteView text);
/// One file with the `<slopes>` elements of them all.
Bytes joined_slopes(const std::vector<Bytes>& texts);

/// What a side file says about one level, fit to be embedded in it; nothing if that is nothing.
std::optional<Bytes> part_for_level(ByteView side_file, const MapFile& map, int number, const Level& flat);

/// What it says about some of a map's levels; nothing if that is nothing. Throws InputError.
std::optional<Bytes> part_for_levels(ByteView side_file, const MapFile& map, const std::vector<int>& numbers);

/// The side file of `map`, with any `map` attribute naming `checksum` instead.
Bytes tied_to(ByteView side_file, std::uint32_t checksum, const MapFile& map);

}  // namespace talus
