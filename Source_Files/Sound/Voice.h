// A playing sound, as the sound manager hands it to the mixer.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <memory>

#include "Files/Sounds/Sounds.h"

namespace talus {

struct Spatialization {
    /// Amplitude factor, from 0 to 1.
    double gain = 1;
    /// Direction to the sound: x is right, y ahead and z up. Its length is 1 for a point source, and 0 for one all
    /// round.
    glm::dvec3 bearing{};
    /// The fraction of high frequencies that passes the low-pass filter.
    double treble = 1;
};

struct Voice {
    /// Stable while the voice plays, and never reused.
    std::int64_t id = 0;
    Index sound = none;
    std::shared_ptr<const SoundSample> sample;
    double pitch = 1;
    bool loops = false;
    Spatialization spatial;
};

}  // namespace talus
