#pragma once

#include <optional>
#include <string>

#include "Files/Physics/Physics.h"
#include "Files/Wad/Wad.h"
#include "Platform/Encoding.h"

namespace talus {

/// A physics file's data fork, in either format. Throws FormatError.
Physics parse_physics(ByteView file);

/// Nothing if the entry has no physics chunks. Throws FormatError.
std::optional<Physics> embedded_physics(const WadEntry& entry);

/// A physics file in either format, or a table in text. Throws InputError.
Physics read_physics_file(const std::string& path);
/// The same from its contents. A table of changes starts from `standard`.
Physics read_physics_file(const std::string& path, Bytes contents, LegacyEncoding legacy, const Physics& standard);

}  // namespace talus
