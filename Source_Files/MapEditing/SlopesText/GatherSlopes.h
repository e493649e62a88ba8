// Gathers slopes from several files into one text, keeping their comments.
#pragma once

#include <optional>
#include "Scenario/Scenario.h"

namespace talus {

/// All the scenario's slopes that are not embedded in the map, as one side file. If they come from a single side
/// file, the result is that file byte for byte. Throws InputError.
std::optional<Bytes> gather_side_file(const Scenario& scenario);

/// Wraps `elements`, which is UTF-8 text, in a `<marathon>` root.
Bytes as_slopes_file(std::string_view elements);

/// One file with the `<slopes>` elements and `check: accept` comments of all the texts.
Bytes joined_slopes(const std::vector<Bytes>& texts);

}  // namespace talus
