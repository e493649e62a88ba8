// A world's state as a bare list of numbers, for keeping in memory. Files use names instead, which outlast
// versions.
#pragma once

#include <span>
#include <vector>

#include "GameWorld/Serialization/StateVisitor.h"

namespace talus {

/// `left_out` names a list that is not taken, if any.
std::vector<std::int64_t> snapshot_of(const World& world, std::string_view left_out = {});
/// With the same `left_out`. Throws FormatError if the numbers do not fit the world's level.
void restore_state(World& world, std::span<const std::int64_t> numbers, std::string_view left_out = {});

}  // namespace talus
