// Integer 3D vectors, velocities and angles.
#pragma once

#include <cstdint>

#include "Core/Angle.h"
#include "Core/Geometry.h"
#include "Map/Surface.h"

namespace talus {

/// A displacement or a velocity: `across` is its horizontal part, `up` its vertical part.
struct FineVector3 {
    FinePoint across;
    Fine up = 0;

    friend bool operator==(const FineVector3&, const FineVector3&) = default;
};

inline FineVector3 operator-(const FineVertex& to, const FineVertex& from) {
    return {to.place - from.place, to.z - from.z};
}
inline FineVertex operator+(const FineVertex& from, const FineVector3& offset) {
    return {from.place + offset.across, from.z + offset.up};
}

inline Angle angle_of(FinePoint direction) {
    return angle_toward(direction.x, direction.y);
}
/// The elevation above the horizontal, from -128 to 128.
Angle pitch_of(const FineVector3& offset);
/// The shortest signed turn, from -256 to 255.
constexpr Angle angle_delta(Angle from, Angle to) {
    return ((to - from + half_turn) & (full_turn - 1)) - half_turn;
}

FinePoint rotated(FinePoint v, Angle angle);
inline FinePoint from_polar(Angle angle, Fine length) {
    return rotated({length, 0}, angle);
}
FineVector3 from_polar(Angle yaw, Angle pitch, Fine length);
Fine length_of(const FineVector3& offset);

/// Marathon's approximate length: the larger component plus half the smaller.
constexpr Units approx_length(Point v) {
    const Units x = v.x < 0 ? -v.x : v.x;
    const Units y = v.y < 0 ? -v.y : v.y;
    return x > y ? x + y / 2 : y + x / 2;
}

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
