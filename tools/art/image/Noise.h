// Tiling gradient noise and Voronoi patterns.
#pragma once

#include "art/image/Grid.h"

namespace talus::art {

struct NoiseScale {
    /// Lattice cells across and down the field in the coarsest octave.
    int across = 4;
    int down = 4;
    int octaves = 4;
    /// Amplitude of each octave relative to the one before.
    double roughness = 0.55;
};

/// Fractal gradient noise, mostly within -1..1.
Field noise(Rng& rng, const NoiseScale& scale, int width = tile_size, int height = tile_size);
/// Ridged multifractal noise, from 0 to about 1.
Field ridged_noise(Rng& rng, const NoiseScale& scale, int width = tile_size, int height = tile_size);

/// One pixel of a Voronoi pattern.
struct VoronoiCell {
    /// Three random numbers in 0..1, constant over a cell.
    double random = 0;
    double lean_x = 0;
    double lean_y = 0;
    /// Offset from the cell's feature point, in pixels.
    double x = 0;
    double y = 0;
    /// Distance to the nearest border, in pixels.
    double inset = 0;

    /// Height of the cell's randomly tilted plane at this pixel.
    double tilt() const { return x * (lean_x - 0.5) + y * (lean_y - 0.5); }
};

struct VoronoiScale {
    int across = 4;
    int down = 4;
    /// 0 gives a honeycomb (if `down` is even), and 1 fully random cells.
    double disorder = 1;
    /// How far noise displaces the borders, in pixels.
    double wander = 0;
};

Grid<VoronoiCell> voronoi(Rng& rng, const VoronoiScale& scale);

}  // namespace talus::art
