// Small hardware that several materials share.
#pragma once

#include "art/textures/ReliefTexture.h"
#include "art/textures/Style.h"

namespace talus::art {

/// Starts a surface off as the dark gap that shows between its plates.
void backing(ReliefTexture& surface, const Style& style, double height);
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
/// A line of marks that pass for writing, 7 pixels tall.
void lettering(ReliefTexture& surface, Rng& dice, double x, double y, int letters, const Rgb& ink);
/// A lamp sunk in a dark rim, or its dull glass if it is off.
void lens(ReliefTexture& surface, const RoundedBox& shape, const Rgb& light, bool lit);

}  // namespace talus::art
