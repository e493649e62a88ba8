// Gathering a map's slopes into one text, with their author's comments.
#pragma once

#include <optional>
#include "Scenario/Scenario.h"

namespace talus {

/// All the slopes that the map does not hold itself, as one side file. If they are one already, it is that file,
/// byte for byte. Throws InputError.
std::optional<Bytes> gather_side_file(const Scenario& scenario);

/// `elements`, which are UTF-8, inside a root element.
Bytes as_slopes_file(std::string_view elements);

/// Without parsing it, since MML that has no slopes need not be well-formed.
bool holds_slopes(ByteView text);
/// One file with the `<slopes>` elements of them all.
Bytes joined_slopes(const std::vector<Bytes>& texts);

/// The side file of `map`, with any `map` attribute naming `checksum` instead.
Bytes tied_to(ByteView side_file, std::uint32_t checksum, const MapFile& map);

}  // namespace talus
