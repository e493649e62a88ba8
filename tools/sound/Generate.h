#pragma once

#include <vector>

#include "sound/Recipe.h"

namespace talus::synth {

/// The same recipes give the same sounds, in whatever order they come. Throws InputError.
Sounds generate_sounds(const std::vector<Recipe>& recipes);

}  // namespace talus::synth
