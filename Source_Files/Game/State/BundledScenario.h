// The scenario that comes with the program.
#pragma once

#include <string>

namespace talus {

/// Where the bundled scenario's folder should be.
std::string bundled_folder_path();
/// The same, but it throws InputError if that is missing.
std::string bundled_folder();

}  // namespace talus
