// Generates the Images file that Aleph One needs in order to start.
#pragma once

#include <string_view>

#include "Platform/Bytes.h"
#include "art/Recipe.h"

namespace talus::art {

/// The main menu over the recipe's first landscape, the ending (its last landscape), and the HUD panel. Throws
/// InputError if either frame is not a landscape.
Bytes encode_menu_images(const Recipe& backdrop, std::string_view title);

}  // namespace talus::art
