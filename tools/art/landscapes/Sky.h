// The layers that landscape textures are painted from.
#pragma once

#include "art/image/Grid.h"

namespace talus::art {

/// Lengths are in steps of two pixels. The picture spans half a turn, so a degree is 5.7 steps.
constexpr int sky_width = 1024;
constexpr int sky_height = 540;
constexpr double horizon = sky_height / 2.0;

constexpr int pixels_per_step = 2;
constexpr int sky_columns = sky_width * pixels_per_step;
constexpr int sky_rows = sky_height * pixels_per_step;

using Sky = Grid<Rgb>;

/// Calls `visit(x, y, index)` for every pixel, with x and y in steps.
template <typename Value, typename Visit>
void for_each_step(const Grid<Value>& grid, const Visit& visit) {
    grid.for_each([&](int x, int y, int i) { visit(x * (1.0 / pixels_per_step), y * (1.0 / pixels_per_step), i); });
}

/// Samples a full-resolution field at a position in steps.
inline double sample_at(const Field& field, double x, double y) {
    return sample(field, x * pixels_per_step, y * pixels_per_step);
}

struct Sun {
    double x = 0;
    double y = 0;
    Rgb colour{};
};

/// Adds a cloud layer in perspective. `cover` is roughly its share of the sky.
void add_clouds(Sky& sky, const Sun& sun, const Rgb& shade, double cover, Rng& rng);
/// Adds stars from the top down to row `lowest`, fading out at both ends.
void add_stars(Sky& sky, int count, double lowest, Rng& rng);
/// Adds a winding band of gas and dust, centred on row `middle`.
void add_nebula(Sky& sky, double middle, const Rgb& core, const Rgb& fringe, Rng& rng);

struct Planet {
    double x = 0;
    double y = 0;
    double radius = 0;
    Rgb pale{};
    Rgb dark{};
    bool ringed = false;
};
void add_planet(Sky& sky, const Planet& planet, Rng& rng);

struct MountainStyle {
    Rgb low{};
    Rgb rock{};
    Rgb peaks{};
    /// Ambient light, which is all that shadowed slopes get.
    Rgb skylight{};
    /// Strength of the haze, from 0 (airless and cratered) to 1.
    double haze = 1;
    /// Haze colour in the middle distance. The far distance fades to the sky.
    Rgb air{};
    /// How full of cloud the valleys are, from 0 to 1.
    double cloud = 0;
    bool has_mesas = false;
};
/// Paints mountain ranges from the skyline down.
void add_mountains(Sky& sky, const MountainStyle& land, const Sun& sun, Rng& rng);

/// Paints water from the horizon down, reflecting the sky and `moon`.
void add_sea(Sky& sky, const Sun& moon, const Rgb& water, const Rgb& rock, Rng& rng);

}  // namespace talus::art
