// Small hardware that several materials share.
#pragma once

#include "art/Style.h"
#include "art/Surface.h"

namespace talus::art {

/// Starts a surface off as the dark gap that shows between its plates.
void backing(Surface& surface, const Style& style, double height);
void rivet(Surface& surface, double x, double y, double radius = 2.2);
/// A countersunk bolt.
void bolt(Surface& surface, double x, double y, double radius = 3.6);
void corner_bolts(Surface& surface, const Shape& shape, double margin, double radius = 3.6);
/// Rivets round a rectangle, `margin` inside it and about `spacing` apart.
void rivet_border(Surface& surface, const Shape& shape, double margin, double spacing);
/// A recess filled with slats `pitch` apart.
void louvres(Surface& surface, const Shape& shape, double pitch);
/// Diagonal warning stripes. `period` divides the texture's side.
void stripes(Surface& surface, const Shape& shape, const Rgb& colour, int period);
/// A line of marks that pass for writing, 7 pixels tall.
void lettering(Surface& surface, Dice& dice, double x, double y, int letters, const Rgb& ink);
/// A lamp sunk in a dark rim, or its dull glass if it is off.
void lens(Surface& surface, const Shape& shape, const Rgb& light, bool lit);

}  // namespace talus::art
