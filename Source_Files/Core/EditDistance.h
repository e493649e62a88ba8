#pragma once

#include <cstddef>
#include <string_view>

namespace talus {

/// Levenshtein's distance, in bytes.
std::size_t edits_between(std::string_view a, std::string_view b);

}  // namespace talus
