// Zip archives, for Disk to look inside. Both functions throw InputError.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "Files/Bytes.h"

namespace talus {

/// The paths of its files, with `/` between folders.
std::vector<std::string> files_in_zip(const std::string& archive);

/// Refuses a file that unpacks to more than `largest` bytes.
Bytes read_from_zip(const std::string& archive, const std::string& name, std::size_t largest);

}  // namespace talus
