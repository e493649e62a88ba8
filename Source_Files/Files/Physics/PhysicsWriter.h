#pragma once

#include <string_view>

#include "Files/Physics/Physics.h"
#include "Platform/Bytes.h"

namespace talus {

/// A physics file of Marathon 2 and Infinity, with all five tables. The fields that Talus has no use for get their
/// standard values.
Bytes encode_physics(std::string_view name, const Physics& physics);

}  // namespace talus
