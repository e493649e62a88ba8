// Loads a physics file, whether it is binary or a text table. Both functions throw InputError.
#pragma once

#include <string>

#include "Files/Physics/PhysicsRecords.h"
#include "Platform/Encoding.h"

namespace talus {

Physics read_physics_file(const std::string& path);
/// Decodes contents that have already been read. A table of `change` records is applied to `standard`.
Physics read_physics_file(const std::string& path, Bytes contents, LegacyEncoding legacy, const Physics& standard);

}  // namespace talus
