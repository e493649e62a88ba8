// Turns art recipes and sprite sheets into Shapes collections.
#pragma once

#include "Files/Shapes/Shapes.h"
#include "art/Recipe.h"
#include "art/sprites/Sheet.h"

namespace talus::art {

Collection generate_collection(const Recipe& recipe);
/// Generates the collections in parallel. Throws InputError if two files fill the same collection.
Collections generate_collections(const std::vector<Recipe>& recipes,
                                 const std::vector<sprites::Sheet>& sheets = {});

}  // namespace talus::art
