// The scenario that comes with the program.
#pragma once

#include <string>

namespace talus {

/// Where the bundled scenario's folder should be.
std::string place_of_bundle();
/// The same, but it throws InputError if that is missing.
std::string bundled_folder();

}  // namespace talus
