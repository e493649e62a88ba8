#pragma once

#include <span>
#include <string_view>

#include "Core/Units.h"

namespace talus {

/// The place of a keyword or a name among `names`, in any letter case; `none` if it is not there. One that is spelt
/// exactly so comes first, since a file may define both `Red` and `red`.
Index find_in_any_case(std::string_view name, std::span<const std::string_view> names);

}  // namespace talus
