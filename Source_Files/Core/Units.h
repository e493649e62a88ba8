// Units of length, fractions and time. +x is east, +y is south, +z is up.
#pragma once

#include <cstdint>

namespace talus {

/// A position in one of a level's arrays, or `none`.
using Index = std::int32_t;
constexpr Index none = -1;

/// A length as map files store it: 1024 to the world unit (WU).
using Units = std::int32_t;
/// A length as bodies and surfaces keep it: 65536 to the world unit.
using Fine = std::int32_t;
/// A fraction, in which 65536 is 1.
using Fixed = std::int32_t;

constexpr Units units_per_world = 1024;
constexpr Fine fine_per_unit = 64;
constexpr Fine fine_per_world = units_per_world * fine_per_unit;
constexpr Fixed fixed_one = 65536;
constexpr int ticks_per_second = 30;

/// Coordinates and heights are 16-bit in map files, which bounds the world to this many WU either way.
constexpr double world_limit = 32.0;

constexpr Fine to_fine(Units length) {
    return length * fine_per_unit;
}

/// Rounds down, as Marathon does.
constexpr Units to_units(Fine length) {
    return length >> 6;
}

constexpr double units_to_world(Units length) {
    return static_cast<double>(length) / units_per_world;
}

constexpr double fine_to_world(Fine length) {
    return static_cast<double>(length) / fine_per_world;
}

/// Halves round away from zero, so that mirrored input gives mirrored results.
constexpr std::int64_t round_to_integer(double value) {
    return static_cast<std::int64_t>(value < 0 ? value - 0.5 : value + 0.5);
}

constexpr Units world_to_units(double length) {
    return static_cast<Units>(round_to_integer(length * units_per_world));
}

constexpr Fine world_to_fine(double length) {
    return static_cast<Fine>(round_to_integer(length * fine_per_world));
}

constexpr Fixed to_fixed(double fraction) {
    return static_cast<Fixed>(round_to_integer(fraction * fixed_one));
}

/// Linear interpolation that is exact at both ends, and does not overflow for values that fill most of 64 bits.
constexpr std::int64_t interpolate(std::int64_t from, std::int64_t to, Fixed fraction) {
    return from + (to - from) / fixed_one * fraction + (to - from) % fixed_one * fraction / fixed_one;
}

template <typename Container>
constexpr Index count_of(const Container& items) {
    return static_cast<Index>(items.size());
}

template <typename Container>
constexpr bool is_index_of(Index index, const Container& items) {
    return index >= 0 && index < count_of(items);
}

}  // namespace talus
