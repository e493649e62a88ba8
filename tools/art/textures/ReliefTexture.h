// A wall texture before it is lit: relief and paint.
#pragma once

#include "art/image/Picture.h"
#include "art/textures/RoundedBox.h"

namespace talus::art {

/// Heights, like lengths, are in pixels.
struct ReliefTexture {
    Field height{0};
    Grid<Rgb> colour;
    /// From 0 to 1: how much of a pixel's colour is its own light.
    Field glow{0};
    /// A pixel is a hole where this is under a half.
    Field solid{1};
    /// The strength of highlights, from 0 to 1.
    double gloss = 0.3;

    /// Adds to the relief, over a slope `bevel` wide. A negative `rise` sinks it.
    void raise(const RoundedBox& shape, double rise, double bevel);
    void paint(const RoundedBox& shape, const Rgb& paint_colour, double opacity = 1);
    /// Covers what is there with a flat piece whose face is at height `top`.
    void plate(const RoundedBox& shape, double top, double bevel, const Rgb& plate_colour);
    /// Covers what is there with a round piece, such as a pipe or a rivet, whose widest part is at height `level`.
    void tube(const RoundedBox& shape, double level, const Rgb& tube_colour, double roundness = 1);
    /// Makes a lamp, which whitens to the middle over `falloff` pixels.
    void shine(const RoundedBox& shape, const Rgb& light, double falloff);
    void cut(const RoundedBox& shape);
};

/// Lights the relief from the top left, with shadows, dark grooves, and a halo round lamps.
Picture light_surface(const ReliefTexture& surface);

}  // namespace talus::art
