// What the soundscape asks of the speakers.
#pragma once

#include <cstdint>
#include <memory>

#include "Files/Sounds/Sounds.h"

namespace talus {

/// Where a sound comes from, as the listener faces. Its length is 1 for a point, and 0 for all round.
struct Bearing {
    double right = 0;
    double ahead = 0;
    double up = 0;
};

struct Heard {
    /// Of the amplitude, from 0 to 1.
    double gain = 1;
    Bearing bearing;
    /// The share of the high frequencies that gets through.
    double brightness = 1;
};

struct Voice {
    /// The same for as long as it plays, and never given to another.
    std::int64_t id = 0;
    Index sound = none;
    std::shared_ptr<const SoundSample> sample;
    double pitch = 1;
    bool loops = false;
    Heard heard;
};

}  // namespace talus
