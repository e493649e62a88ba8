#pragma once

#include <string_view>

namespace talus {

/// Whether two names would be one file on macOS or Windows: letter case does not count, nor whether an accent is
/// stored with its letter or after it.
bool are_the_same_name(std::string_view a, std::string_view b);

}  // namespace talus
