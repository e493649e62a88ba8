// What the painters of wall textures share: metal details, and weathering.
#pragma once

#include "art/image/Noise.h"
#include "art/textures/Materials.h"

namespace talus::art {

void rivet(ReliefTexture& wall, double x, double y, double radius = 2.2);
void bolt(ReliefTexture& wall, double x, double y, double radius = 3.6);
void corner_bolts(ReliefTexture& wall, const RoundedBox& shape, double margin, double radius = 3.6);
/// Rivets round a rectangle, `margin` inside it and about `spacing` apart.
void rivet_border(ReliefTexture& wall, const RoundedBox& shape, double margin, double spacing);
/// A recess filled with slats `pitch` apart.
void louvres(ReliefTexture& wall, const RoundedBox& shape, double pitch);
/// Diagonal warning stripes. `period` divides the texture's side.
void stripes(ReliefTexture& wall, const RoundedBox& shape, const Rgb& colour, int period);
/// A line of fake writing, 7 pixels tall.
void fake_text(ReliefTexture& wall, Rng& rng, double x, double y, int letters, const Rgb& ink);
/// A lamp in a dark rim; dull glass unless `lit`.
void lamp(ReliefTexture& wall, const RoundedBox& shape, const Rgb& light, bool lit);

/// Mottles and scratches the paint, wears the edges bright, and gathers dirt in and under the grooves.
void weather_metal(ReliefTexture& wall, const Style& style, Rng& rng);
/// Adds grain, pores and pale edges, and gathers the stain in hollows.
void weather_stone(ReliefTexture& wall, const Style& style, Rng& rng);
/// Evens out broad light and dark patches, which would make tiling obvious.
void equalise(ReliefTexture& wall, double strength = 1);
/// Lays moss or snow in the hollows and on the ledges.
void add_growth(ReliefTexture& wall, const Style& style, Rng& rng);

}  // namespace talus::art
