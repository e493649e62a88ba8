#pragma once

#include "Files/Shapes.h"
#include "art/Recipe.h"

namespace talus::art {

Collection generate_collection(const Recipe& recipe);
/// Works on several collections at once. Throws InputError if two recipes fill the same one.
Collections generate_collections(const std::vector<Recipe>& recipes);

}  // namespace talus::art
