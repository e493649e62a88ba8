// Wear, dirt and growth: the last step of most materials.
#pragma once

#include "art/textures/Materials.h"

namespace talus::art {

/// Mottles and scratches the paint, wears the edges bright, and gathers dirt in and under the grooves.
void weather_metal(ReliefTexture& surface, const Style& style, Rng& rng);
/// Adds grain, pores and pale edges, and gathers the stain in hollows.
void weather_stone(ReliefTexture& surface, const Style& style, Rng& rng);
/// Evens out broad light and dark patches, which would make tiling obvious.
void equalise(ReliefTexture& surface, double strength = 1);
/// Lays moss or snow in the hollows and on the ledges.
void add_growth(ReliefTexture& surface, const Style& style, Rng& rng);

}  // namespace talus::art
