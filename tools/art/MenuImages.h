// The pictures that Aleph One takes from an Images file, and will not start without.
#pragma once

#include <string_view>

#include "Platform/Bytes.h"
#include "art/Recipe.h"

namespace talus::art {

/// An Images file: the main menu, over the recipe's first landscape; the ending, which is its last; and the panel
/// behind the HUD. Throws InputError if either frame is not a landscape.
Bytes encode_screens(const Recipe& backdrop, std::string_view title);

}  // namespace talus::art
