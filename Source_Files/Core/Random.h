#pragma once

#include <cstdint>

namespace talus {

/// SplitMix64. The standard library's distributions differ between platforms, so the simulation cannot use them.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        state += 0x9E3779B97F4A7C15;
        std::uint64_t bits = state;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// Returns a number from 0 to `limit` inclusive. `limit` may be negative.
    constexpr std::int64_t up_to(std::int64_t limit) {
        const auto size = static_cast<std::uint64_t>(limit < 0 ? -limit : limit);
        const auto drawn = static_cast<std::int64_t>(next() % (size + 1));
        return limit < 0 ? -drawn : drawn;
    }
};

}  // namespace talus
