#pragma once

#include <span>
#include <string_view>

#include "Files/Bytes.h"
#include "Map/Level.h"

namespace talus {

/// A Marathon 2 map in editor form, which Aleph One and Weland both open. It holds the flat heights only.
Bytes encode_map(std::string_view name, std::span<const Level> levels);

}  // namespace talus
