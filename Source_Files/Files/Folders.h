#pragma once

#include <string>
#include <vector>

namespace talus {

/// The paths of the folders in a folder, sorted byte by byte; none if it cannot be read.
std::vector<std::string> folders_in(const std::string& folder);

}  // namespace talus
