// A wall texture before lighting: a height map and colours.
#pragma once

#include "art/image/Grid.h"
#include "art/textures/RoundedBox.h"

namespace talus::art {

/// Heights and lengths are in pixels.
struct ReliefTexture {
    Field height{0};
    Grid<Rgb> colour;
    /// Self-illumination, from 0 to 1.
    Field glow{0};
    /// Opacity: a pixel under 0.5 is a hole.
    Field solid{1};
    /// Specular strength, from 0 to 1.
    double gloss = 0.3;

    void fill(double top, const Rgb& tint) {
        height = Field(top);
        colour = Grid<Rgb>(tint);
    }
    void draw_pixel(int i, double top, const Rgb& tint, double opacity) {
        blend(height[i], top, opacity);
        blend(colour[i], tint, opacity);
    }
    /// Adds `rise`, which may be negative, to the height, over an edge `bevel` wide.
    void raise(const RoundedBox& shape, double rise, double bevel);
    void paint(const RoundedBox& shape, const Rgb& paint_colour, double opacity = 1);
    /// Draws a flat plate whose face is at height `top`.
    void plate(const RoundedBox& shape, double top, double bevel, const Rgb& plate_colour);
    /// Draws a round piece, such as a pipe or a rivet, that is widest at height `level`.
    void tube(const RoundedBox& shape, double level, const Rgb& tube_colour, double roundness = 1);
    /// Draws a lamp that whitens toward its middle over `falloff` pixels.
    void shine(const RoundedBox& shape, const Rgb& light, double falloff);
    void cut(const RoundedBox& shape);
};

/// Lights the texture from the top left, with shadows, ambient occlusion and a halo round lamps.
Picture light_wall(const ReliefTexture& wall);

}  // namespace talus::art
