#pragma once

#include <algorithm>

#include "Core/Units.h"

namespace talus {

/// A fixed-timestep accumulator: turns frame times into whole ticks and a fraction to interpolate by.
class TickClock {
public:
    /// After a longer stall the game drops time instead of catching up.
    static constexpr int max_ticks_per_frame = 8;

    int advance(double seconds) {
        fraction_ += std::min(seconds * ticks_per_second, double{max_ticks_per_frame});
        const int due = static_cast<int>(fraction_);
        fraction_ -= due;
        return due;
    }

    /// The time since the last tick, in ticks.
    double fraction() const { return fraction_; }

private:
    double fraction_ = 0;
};

}  // namespace talus
