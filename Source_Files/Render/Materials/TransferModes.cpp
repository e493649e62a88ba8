#include "Render/Materials/TransferModes.h"

#include <cmath>
#include <numbers>

namespace talus {
namespace {

/// The offset of a slide at 4 units per tick, wrapped to one repeat.
float slide(double ticks) {
    return static_cast<float>(std::fmod(4 * ticks, units_per_world) / units_per_world);
}

/// A triangle wave of ±16 units over 64 ticks.
float pulse(double ticks) {
    return static_cast<float>((16 - std::abs(std::fmod(ticks, 64) - 32)) / units_per_world);
}

TextureMotion wandering(double ticks) {
    const double a = std::fmod(ticks, full_turn) * 2 * std::numbers::pi / full_turn;
    return {static_cast<float>((std::cos(a) + std::cos(2 * a) / 2 + std::cos(5 * a) / 2) / 4),
            static_cast<float>((std::sin(a) + std::sin(2 * a) / 2 + std::sin(3 * a) / 2) / 4)};
}

}  // namespace

int transfer_mode_row(TransferMode mode) {
    const int number = static_cast<int>(mode);
    return number >= 0 && number < transfer_mode_rows ? number : 0;
}

TextureMotion motion_of(TransferMode mode, double ticks) {
    using enum TransferMode;
    switch (mode) {
        case pulsate: return {.depth = pulse(ticks)};
        case wobble: return {.wobble = pulse(ticks)};
        case fast_wobble: return {.wobble = pulse(15 * ticks)};
        case smear: return {.scale = 0};
        case horizontal_slide: return {.slide_x = slide(ticks)};
        case fast_horizontal_slide: return {.slide_x = slide(2 * ticks)};
        case vertical_slide: return {.slide_y = slide(ticks)};
        case fast_vertical_slide: return {.slide_y = slide(2 * ticks)};
        case reverse_horizontal_slide: return {.slide_x = -slide(ticks)};
        case fast_reverse_horizontal_slide: return {.slide_x = -slide(2 * ticks)};
        case reverse_vertical_slide: return {.slide_y = -slide(ticks)};
        case fast_reverse_vertical_slide: return {.slide_y = -slide(2 * ticks)};
        case wander: return wandering(ticks);
        case fast_wander: return wandering(2 * ticks);
        case double_size: return {.scale = 0.5F};
        case quadruple_size: return {.scale = 0.25F};
        default: return {};
    }
}

}  // namespace talus
