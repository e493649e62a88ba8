// Marathon's angles, and trigonometry that gives the same bits on every platform.
#pragma once

#include <cstdint>

namespace talus {

/// 512 steps to a turn. 0 looks along +x and 128 along +y, so angles grow clockwise on the map.
using Angle = std::int32_t;
/// An angle with 16 bits of fraction.
using FineAngle = std::int32_t;

constexpr Angle full_turn = 512;
constexpr Angle half_turn = full_turn / 2;
constexpr Angle quarter_turn = full_turn / 4;
constexpr FineAngle fine_step = 65536;
constexpr FineAngle fine_full_turn = full_turn * fine_step;
/// The value of `sine` and `cosine` that stands for 1.
constexpr int trig_one = 1024;

constexpr Angle to_whole_angle(FineAngle angle) {
    return angle >> 16;
}

/// Brings an angle into [0, one turn).
constexpr FineAngle normalized_angle(FineAngle angle) {
    return angle & (fine_full_turn - 1);
}

constexpr double to_degrees(FineAngle angle) {
    return angle * 360.0 / fine_full_turn;
}

/// Accepts any finite number of degrees. Drops whole turns and keeps the sign.
FineAngle from_degrees(double degrees);

int sine(Angle angle);
int cosine(Angle angle);
/// Arctangent: the angle nearest to a direction, from 0 to 511. The zero vector gives 0.
Angle angle_toward(std::int32_t x, std::int32_t y);

/// High-precision sine, for waves. The angle has 2^32 to a turn, and the result has 65536 for 1.
std::int32_t fine_sine(std::uint32_t angle);
constexpr std::uint32_t quarter_phase = std::uint32_t{1} << 30;
/// `fine_sine` of a whole angle, from a table.
std::int32_t fine_sine_of_angle(Angle angle);

}  // namespace talus
