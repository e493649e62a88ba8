// Integer 3D vectors and angles.
#pragma once

#include "Core/Angle.h"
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

}  // namespace talus
