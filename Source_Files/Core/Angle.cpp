#include "Core/Angle.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "Core/Units.h"

namespace talus {
namespace {

constexpr Angle quarter_turn = full_turn / 4;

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

/// Marathon adds a half and cuts toward zero, so negative values are short by one; the axes are exact.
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

}  // namespace

FineAngle from_degrees(double degrees) {
    return static_cast<FineAngle>(round_to_integer(std::fmod(degrees, 360.0) * fine_full_turn / 360.0));
}

int sine(Angle angle) {
    return sine_table[angle & (full_turn - 1)];
}

std::int32_t fine_sine(std::uint32_t angle) {
    constexpr std::int64_t one = 1 << 30;  // Also a quarter of a turn.
    constexpr std::int64_t half_pi = round_to_integer(std::numbers::pi / 2 * one);
    const std::int64_t in_half_turn = angle % (2 * one);
    const std::int64_t x = std::min(in_half_turn, 2 * one - in_half_turn) * half_pi / one;
    std::int64_t series = one;
    for (const int divisor : {110, 72, 42, 20, 6}) series = one - x * x / one * series / one / divisor;
    const auto size = static_cast<std::int32_t>((x * series / one + (1 << 13)) >> 14);
    return angle < 2 * one ? size : -size;
}

int cosine(Angle angle) {
    return sine(angle + quarter_turn);
}

}  // namespace talus
