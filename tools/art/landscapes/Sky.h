// The parts that landscapes are made of.
#pragma once

#include "art/image/Picture.h"

namespace talus::art {

/// Lengths are in steps. The picture spans half a turn, so a degree is 5.7 of them.
constexpr int sky_width = 1024;
constexpr int sky_height = 540;
constexpr double horizon = sky_height / 2.0;

constexpr int pixels_per_step = 2;
constexpr int sky_columns = sky_width * pixels_per_step;
constexpr int sky_rows = sky_height * pixels_per_step;

using Sky = Grid<Rgb>;

/// Calls `visit(x, y, index)` for every pixel, with its place in steps.
template <typename Value, typename Visit>
void each_place(const Grid<Value>& grid, const Visit& visit) {
    grid.each([&](int x, int y, int i) { visit(x * (1.0 / pixels_per_step), y * (1.0 / pixels_per_step), i); });
}

/// The value at a place in steps, of a field that is as fine as the picture.
inline double sample_at(const Field& field, double x, double y) {
    return sample(field, x * pixels_per_step, y * pixels_per_step);
}

struct Sun {
    double x = 0;
    double y = 0;
    Rgb colour;
};

/// Lays a deck of clouds overhead, in perspective. `cover` is roughly the share of the sky that they take.
void add_clouds(Sky& sky, const Sun& sun, const Rgb& shade, double cover, Rng& dice);
/// Stars between the top and row `lowest`, fading out at both.
void add_stars(Sky& sky, int count, double lowest, Rng& dice);
/// A band of glowing gas and dark dust that winds round the sky about row `middle`.
void add_nebula(Sky& sky, double middle, const Rgb& core, const Rgb& fringe, Rng& dice);

struct Planet {
    double x = 0;
    double y = 0;
    double radius = 0;
    Rgb pale;
    Rgb dark;
    bool ringed = false;
};
void add_planet(Sky& sky, const Planet& planet, Rng& dice);

struct MountainStyle {
    Rgb low;
    Rgb rock;
    Rgb peaks;
    /// The light that reaches slopes in shadow.
    Rgb skylight;
    /// From 0 for no air, where the ground is cratered, to 1.
    double haze = 1;
    /// What the middle distance fades to. The far distance fades to the sky behind it.
    Rgb air;
    /// From 0 to 1: how far cloud has filled the valleys.
    double cloud = 0;
    /// The mountains are flat-topped and banded.
    bool has_mesas = false;
};
/// Fills the picture from the skyline down with ranges of mountains.
void add_land(Sky& sky, const MountainStyle& land, const Sun& sun, Rng& dice);

/// Fills the picture from the horizon down with water that mirrors the sky, and glitters under the moon.
void add_sea(Sky& sky, const Sun& moon, const Rgb& water, const Rgb& rock, Rng& dice);

}  // namespace talus::art
