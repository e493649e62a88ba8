// A playing sound, as the sound manager hands it to the mixer.
#pragma once

#include <cstdint>
#include <memory>

#include "Files/Sounds/Sounds.h"

namespace talus {

/// Direction to a sound in the listener's frame. Its length is 1 for a point source, and 0 for one all round.
struct Bearing {
    double right = 0;
    double ahead = 0;
    double up = 0;
};

struct Spatialization {
    /// Amplitude factor, from 0 to 1.
    double gain = 1;
    Bearing bearing;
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
