// In-memory snapshots of a world's state, as bare numbers. Files use names, which survive version changes.
#pragma once

#include <span>
#include <vector>

#include "GameWorld/Serialization/StateVisitor.h"

namespace talus {

/// `skipped_list` names a list to skip.
std::vector<std::int64_t> snapshot_of(const World& world, std::string_view skipped_list = {});
/// `skipped_list` must match the snapshot's. Throws FormatError if the numbers do not fit the world's level.
void restore_state(World& world, std::span<const std::int64_t> numbers, std::string_view skipped_list = {});

}  // namespace talus
