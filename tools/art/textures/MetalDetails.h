// Rivets, louvres, lamps and other details that the metal materials share.
#pragma once

#include "art/textures/Materials.h"

namespace talus::art {

void rivet(ReliefTexture& surface, double x, double y, double radius = 2.2);
/// A countersunk bolt.
void bolt(ReliefTexture& surface, double x, double y, double radius = 3.6);
void corner_bolts(ReliefTexture& surface, const RoundedBox& shape, double margin, double radius = 3.6);
/// Rivets round a rectangle, `margin` inside it and about `spacing` apart.
void rivet_border(ReliefTexture& surface, const RoundedBox& shape, double margin, double spacing);
/// A recess filled with slats `pitch` apart.
void louvres(ReliefTexture& surface, const RoundedBox& shape, double pitch);
/// Diagonal warning stripes. `period` divides the texture's side.
void stripes(ReliefTexture& surface, const RoundedBox& shape, const Rgb& colour, int period);
/// A line of fake writing, 7 pixels tall.
void fake_text(ReliefTexture& surface, Rng& rng, double x, double y, int letters, const Rgb& ink);
/// A lamp in a dark rim; dull glass unless `lit`.
void lamp(ReliefTexture& surface, const RoundedBox& shape, const Rgb& light, bool lit);

}  // namespace talus::art
