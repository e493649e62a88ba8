#pragma once

#include <cstdint>

#include "Core/Geometry.h"

namespace talus {

/// A velocity in 256ths of a fine unit per tick, since a slow slide gains less than a fine unit per tick.
struct Velocity {
    static constexpr std::int64_t per_fine = 256;

    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t z = 0;

    static constexpr Velocity of(FinePoint across, Fine up) {
        return {across.x * per_fine, across.y * per_fine, up * per_fine};
    }
    /// The horizontal displacement in one tick.
    constexpr FinePoint across() const { return {nearest_fine(x), nearest_fine(y)}; }
    constexpr Fine up() const { return nearest_fine(z); }

    friend constexpr bool operator==(const Velocity&, const Velocity&) = default;
    friend constexpr Velocity operator+(Velocity a, Velocity b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Velocity operator-(Velocity a, Velocity b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr std::int64_t dot(Velocity a, Velocity b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend constexpr Velocity scaled(Velocity v, std::int64_t numerator, std::int64_t denominator) {
        return {v.x * numerator / denominator, v.y * numerator / denominator, v.z * numerator / denominator};
    }

private:
    static constexpr Fine nearest_fine(std::int64_t value) {
        return static_cast<Fine>((value + (value < 0 ? -per_fine : per_fine) / 2) / per_fine);
    }
};

inline std::int64_t length_of(Velocity v) {
    return rounded_sqrt(dot(v, v));
}

}  // namespace talus
