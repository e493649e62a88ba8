// In-memory snapshots of a world's state, as bare numbers. Files use names, which survive version changes.
#pragma once

#include <span>
#include <vector>

#include "GameWorld/Serialization/StateVisitor.h"

namespace talus {

/// `left_out` names a list to skip.
std::vector<std::int64_t> snapshot_of(const World& world, std::string_view left_out = {});
/// `left_out` must match the snapshot's. Throws FormatError if the numbers do not fit the world's level.
void restore_state(World& world, std::span<const std::int64_t> numbers, std::string_view left_out = {});

}  // namespace talus
