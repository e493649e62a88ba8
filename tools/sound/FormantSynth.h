// A throat and a mouth: a buzz and a breath through the resonances that tell one vowel from another.
#pragma once

#include <string_view>

#include "Core/Random.h"
#include "sound/Recipe.h"

namespace talus::synth {

bool can_say(std::string_view word);
Signal speak(const Layer& layer, Index length, Random& random);

}  // namespace talus::synth
