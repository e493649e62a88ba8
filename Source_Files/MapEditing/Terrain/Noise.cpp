#include "MapEditing/Terrain/Noise.h"

#include <cassert>
#include <glm/gtc/noise.hpp>

namespace talus::terrain {

Noise::Noise(Random& random, double scale, int octaves, double roughness) {
    assert(scale > 0 && octaves > 0);
    // GLM's noise has no seed, and repeats after this far, so each octave looks at a different part of it.
    constexpr std::int64_t period = 289;
    constexpr std::int64_t steps = 4096;
    constexpr double crest_to_crest = 1.5;
    const auto anywhere = [&] { return static_cast<double>(random.up_to(period * steps)) / steps; };
    Octave octave{{}, crest_to_crest / scale, 1};
    for (int i = 0; i < octaves; ++i) {
        octave.offset = {anywhere(), anywhere()};
        octaves_.push_back(octave);
        total_strength_ += octave.strength;
        octave.frequency *= 2;
        octave.strength *= roughness;
    }
}

double Noise::at(WorldPoint place) const {
    double sum = 0;
    for (const auto& [offset, frequency, strength] : octaves_) {
        // GLM's simplex noise uses only floors, sums and products, which IEEE 754 fixes to the bit.
        sum += strength * glm::simplex(glm::dvec2(offset.x + frequency * place.x, offset.y + frequency * place.y));
        // Turning each octave keeps their lattices from lining up.
        place = {0.8 * place.x - 0.6 * place.y, 0.6 * place.x + 0.8 * place.y};
    }
    return sum / total_strength_;
}

}  // namespace talus::terrain
