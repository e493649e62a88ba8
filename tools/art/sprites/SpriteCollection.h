// Turns a sprite sheet into a Shapes collection.
#pragma once

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// Renders every sequence in all its views. Throws InputError if the result would not fit a Shapes file.
Collection generate_collection(const Sheet& sheet);

}  // namespace talus::art::sprites
