#pragma once

#include <algorithm>

#include "Core/Units.h"

namespace talus {

/// Turns the time between frames, whatever the screen's rate, into whole ticks and a fraction to blend by.
class TickClock {
public:
    /// After a longer stall than this the game loses time, rather than racing to catch up.
    static constexpr int max_ticks_per_frame = 8;

    /// Returns how many ticks are now due.
    int advance(double seconds) {
        fraction_ += std::min(seconds * ticks_per_second, double{max_ticks_per_frame});
        const int due = static_cast<int>(fraction_);
        fraction_ -= due;
        return due;
    }

    /// How far the present is from the last tick to the next.
    double fraction() const { return fraction_; }

private:
    double fraction_ = 0;
};

}  // namespace talus
