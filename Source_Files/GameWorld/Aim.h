// Directions in space, in integers.
#pragma once

#include "Core/Angle.h"
#include "Map/Surface.h"

namespace talus {

/// A displacement or a velocity.
struct Offset {
    FinePoint across;
    Fine up = 0;

    friend bool operator==(const Offset&, const Offset&) = default;
};

inline Offset operator-(const FineVertex& to, const FineVertex& from) {
    return {to.place - from.place, to.z - from.z};
}
inline FineVertex operator+(const FineVertex& from, const Offset& offset) {
    return {from.place + offset.across, from.z + offset.up};
}

constexpr Angle half_turn = full_turn / 2;
constexpr Angle quarter_turn = full_turn / 4;

/// The nearest step to a direction, from 0 to 511. No direction gives 0.
Angle angle_of(FinePoint direction);
/// The same from -128 to 128, for the angle above the level.
Angle pitch_of(const Offset& offset);
/// The short way round, from -256 to 255.
constexpr Angle turn_between(Angle from, Angle to) {
    return ((to - from + half_turn) & (full_turn - 1)) - half_turn;
}

FinePoint turned(FinePoint v, Angle angle);
inline FinePoint step_along(Angle angle, Fine length) {
    return turned({length, 0}, angle);
}
Offset step_along(Angle yaw, Angle pitch, Fine length);
Fine length_of(const Offset& offset);

/// Marathon's cheap measure: the larger part, and half the smaller.
Units rough_length(Point v);

}  // namespace talus
