// Turns art recipes and sprite sheets into Shapes collections and menu pictures.
#pragma once

#include "Files/Shapes/Shapes.h"
#include "Platform/Bytes.h"
#include "art/Recipe.h"
#include "art/sprites/Sheet.h"

namespace talus::art {

Collection generate_collection(const Recipe& recipe);
/// Generates the collections in parallel. Throws InputError if two files fill the same collection.
Collections generate_collections(const std::vector<Recipe>& recipes,
                                 const std::vector<sprites::Sheet>& sheets = {});

/// The Images file that Aleph One needs in order to start: the main menu over the recipe's first landscape, the
/// ending (its last landscape), and the HUD panel. Throws InputError if either frame is not a landscape.
Bytes encode_menu_images(const Recipe& backdrop, std::string_view title);

}  // namespace talus::art
