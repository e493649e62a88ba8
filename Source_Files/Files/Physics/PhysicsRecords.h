// Marathon's binary physics files, and the physics chunks of a map.
#pragma once

#include <optional>
#include <string_view>

#include "Files/Physics/Physics.h"
#include "Files/Wad/Wad.h"

namespace talus {

/// Decodes the data fork of a Marathon 1, 2 or Infinity physics file. Throws FormatError.
Physics parse_physics(ByteView file);
/// Decodes the physics chunks of a wad entry; empty if it has none. Throws FormatError.
std::optional<Physics> embedded_physics(const WadEntry& entry);
/// Encodes a Marathon 2 and Infinity physics file with all five chunks.
Bytes encode_physics(std::string_view name, const Physics& physics);

}  // namespace talus
