// The last step of most materials: age.
#pragma once

#include "art/Style.h"
#include "art/Surface.h"

namespace talus::art {

/// Mottles and scratches the paint, wears the edges bright, and gathers dirt in and under the grooves.
void weather_metal(Surface& surface, const Style& style, Dice& dice);
/// Adds grain, pores and pale edges, and gathers the stain in hollows.
void weather_stone(Surface& surface, const Style& style, Dice& dice);
/// Evens out broad light and dark patches, which are what gives a repeat away on a large wall.
void even_out(Surface& surface, double strength = 1);
/// Lays moss or snow in the hollows and on the ledges.
void overgrow(Surface& surface, const Style& style, Dice& dice);

}  // namespace talus::art
