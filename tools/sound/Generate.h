// Turns sound recipes into the sounds of a Sounds file.
#pragma once

#include <vector>

#include "sound/Recipe.h"

namespace talus::synth {

/// Synthesises the sounds. The order of the recipes does not affect them. Throws InputError.
Sounds generate_sounds(const std::vector<Recipe>& recipes);

}  // namespace talus::synth
