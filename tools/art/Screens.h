// The pictures that Aleph One takes from an Images file, and will not start without.
#pragma once

#include <string_view>

#include "Files/Bytes.h"
#include "art/Recipe.h"

namespace talus::art {

/// An Images file: the main menu, over the recipe's first landscape, and the panel behind the HUD.
/// Throws InputError if the recipe's first frame is not a landscape.
Bytes encode_screens(const Recipe& backdrop, std::string_view title);

}  // namespace talus::art
