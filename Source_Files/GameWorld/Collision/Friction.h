// Whether a floor is too steep for a body.
#pragma once

#include "Map/Level.h"

namespace talus {

/// Floor friction times the body's grip: the steepest grade that the body can stand on in this polygon.
inline Fixed traction_in(const Level& level, const Polygon& polygon, Fixed grip) {
    const std::int64_t hold =
        std::int64_t{polygon.friction.value_or(level.slope_settings.friction)} * grip / fixed_one;
    return static_cast<Fixed>(hold < 2 * gradient_bound ? hold : 2 * gradient_bound);
}

/// The only test of steepness, so that walking, sliding and path finding agree.
constexpr bool can_stand_on(Gradient grade, Fixed hold) {
    // Rotating a plane changes its rounded grade by up to this much, which must not flip the result.
    constexpr Fixed rounding = 4;
    return !is_longer_than(grade, hold + (hold > 0 ? rounding : 0));
}

}  // namespace talus
