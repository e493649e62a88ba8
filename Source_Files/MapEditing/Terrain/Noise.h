#pragma once

#include <vector>

#include "Core/Geometry.h"
#include "Core/Random.h"

namespace talus::terrain {

/// Octaves of simplex noise, each twice as fine as the last. It is the same on every machine.
class Noise {
public:
    /// `scale` is the distance from one crest of the first octave to the next.
    Noise(Random& random, double scale, int octaves = 1, double roughness = 0.5);

    /// The value is from -1 to 1.
    double at(WorldPoint place) const;

private:
    struct Octave {
        WorldPoint offset;
        double frequency;
        double strength;
    };

    std::vector<Octave> octaves_;
    double total_strength_ = 0;
};

}  // namespace talus::terrain
