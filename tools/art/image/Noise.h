// Random patterns that tile.
#pragma once

#include "art/image/Grid.h"

namespace talus::art {

struct NoiseScale {
    /// Bumps across and down the field, in the coarsest octave.
    int across = 4;
    int down = 4;
    int octaves = 4;
    /// The strength of each octave against the one before.
    double roughness = 0.55;
};

/// Fractal gradient noise, centred on 0 and mostly within 1 of it.
Field noise(Rng& dice, const NoiseScale& scale, int width = tile, int height = tile);
/// Sharp crests with gullies down their sides, from 0 to about 1.
Field ridges(Rng& dice, const NoiseScale& scale, int width = tile, int height = tile);

/// Where a pixel lies in a mosaic of irregular cells.
struct VoronoiCell {
    /// Three numbers from 0 to 1 that all the pixels of a cell share.
    double lot = 0;
    double lean_x = 0;
    double lean_y = 0;
    /// Pixels from the cell's seed.
    double x = 0;
    double y = 0;
    /// Pixels to the nearest border.
    double inset = 0;

    /// The height here of a plane through the seed, which leans as the cell does.
    double tilt() const { return x * (lean_x - 0.5) + y * (lean_y - 0.5); }
};

struct VoronoiScale {
    int across = 4;
    int down = 4;
    /// From 0 for a honeycomb (given an even `down`) to 1 for crazy paving.
    double disorder = 1;
    /// Pixels by which the borders wander.
    double wander = 0;
};

Grid<VoronoiCell> mosaic(Rng& dice, const VoronoiScale& scale);

}  // namespace talus::art
