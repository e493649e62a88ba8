#pragma once

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// Draws every sequence in all its views. Throws InputError if the result would not fit a Shapes file.
Collection generate_collection(const Sheet& sheet);

}  // namespace talus::art::sprites
