// Encodes Levels as a map file.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Map/Level.h"
#include "Platform/Bytes.h"

namespace talus {

/// Writes a Marathon 2 map in editor form, which Aleph One and Weland both open. Only flat heights are stored.
/// `scripts` holds the MML to embed in each level, and may be shorter than `levels`.
Bytes encode_map(std::string_view name, std::span<const Level> levels,
                 std::span<const std::vector<std::string>> scripts = {});

}  // namespace talus
