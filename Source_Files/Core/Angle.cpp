#include "Core/Angle.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numbers>

#include "Core/Units.h"

namespace talus {
namespace {

/// Taylor's series, so that the table does not depend on the platform's library.
constexpr double series_sine(double radians) {
    double term = radians;
    double sum = 0;
    for (int power = 1; power < 60; power += 2) {
        sum += term;
        term *= -radians * radians / ((power + 1) * (power + 2));
    }
    return sum;
}

/// Matches Marathon's table, which adds a half and truncates: negative values are one too high, except on the axes.
constexpr std::array<int, full_turn> sine_table = [] {
    std::array<int, full_turn> table{};
    for (Angle angle = 0; angle < full_turn; ++angle) {
        const double exact = trig_one * series_sine(2 * std::numbers::pi * angle / full_turn);
        const double raised = exact + 0.5;
        table[angle] =
            angle % quarter_turn == 0 ? static_cast<int>(round_to_integer(exact)) : static_cast<int>(raised);
    }
    return table;
}();

constexpr std::int32_t integer_sine(std::uint32_t angle) {
    constexpr std::uint64_t one = quarter_phase;
    constexpr std::uint64_t half_pi = round_to_integer(std::numbers::pi / 2 * one);
    const std::uint64_t in_half_turn = angle % (2 * one);
    const std::uint64_t x = std::min(in_half_turn, 2 * one - in_half_turn) * half_pi / one;
    std::uint64_t series = one;
    for (const std::uint64_t divisor : {110, 72, 42, 20, 6}) series = one - x * x / one * series / one / divisor;
    const auto size = static_cast<std::int32_t>((x * series / one + (1 << 13)) >> 14);
    return angle < 2 * one ? size : -size;
}

constexpr std::array<std::int32_t, full_turn> fine_sine_table = [] {
    std::array<std::int32_t, full_turn> table{};
    for (Angle angle = 0; angle < full_turn; ++angle)
        table[angle] = integer_sine(angle * (quarter_phase / quarter_turn));
    return table;
}();

/// Rounds a first-quadrant direction to the nearest angle, searching upward from `step`.
constexpr Angle steps_toward(std::int64_t x, std::int64_t y, Angle step) {
    const auto midway = [](Angle angle) { return sine_table[angle] + sine_table[angle + 1]; };
    while (y * midway(step + quarter_turn) > x * midway(step)) ++step;
    return step;
}

/// A lookup table starts that search close to the answer. It divides the first quadrant by y / (x + y).
constexpr int slices = 1024;

constexpr std::array<std::uint8_t, slices + 1> first_step_in_slice = [] {
    std::array<std::uint8_t, slices + 1> table{};
    for (int slice = 1; slice <= slices; ++slice)
        table[slice] = static_cast<std::uint8_t>(steps_toward(slices - slice, slice, table[slice - 1]));
    return table;
}();

}  // namespace

FineAngle from_degrees(double degrees) {
    assert(std::isfinite(degrees));
    return static_cast<FineAngle>(round_to_integer(std::fmod(degrees, 360.0) * fine_full_turn / 360.0));
}

int sine(Angle angle) {
    return sine_table[angle & (full_turn - 1)];
}

int cosine(Angle angle) {
    return sine(angle + quarter_turn);
}

Angle angle_toward(std::int32_t x, std::int32_t y) {
    const std::int64_t across = std::abs(std::int64_t{x});
    const std::int64_t down = std::abs(std::int64_t{y});
    if (across + down == 0) return 0;
    const Angle steps = steps_toward(across, down, first_step_in_slice[down * slices / (across + down)]);
    const Angle southward = x < 0 ? half_turn - steps : steps;
    return (y < 0 ? -southward : southward) & (full_turn - 1);
}

std::int32_t fine_sine(std::uint32_t angle) {
    return integer_sine(angle);
}

std::int32_t fine_sine_of_angle(Angle angle) {
    return fine_sine_table[angle & (full_turn - 1)];
}

}  // namespace talus
