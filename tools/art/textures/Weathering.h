// The last step of most materials: age.
#pragma once

#include "art/textures/ReliefTexture.h"
#include "art/textures/Style.h"

namespace talus::art {

/// Mottles and scratches the paint, wears the edges bright, and gathers dirt in and under the grooves.
void weather_metal(ReliefTexture& surface, const Style& style, Rng& dice);
/// Adds grain, pores and pale edges, and gathers the stain in hollows.
void weather_stone(ReliefTexture& surface, const Style& style, Rng& dice);
/// Evens out broad light and dark patches, which are what gives a repeat away on a large wall.
void even_out(ReliefTexture& surface, double strength = 1);
/// Lays moss or snow in the hollows and on the ledges.
void overgrow(ReliefTexture& surface, const Style& style, Rng& dice);

}  // namespace talus::art
