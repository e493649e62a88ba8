// Whether a floor is too steep for a body.
#pragma once

#include "Map/Level.h"

namespace talus {

/// Friction times grip: the steepest grade that holds a body in this polygon.
inline Fixed traction_in(const Level& level, const Polygon& polygon, Fixed grip) {
    const std::int64_t hold =
        std::int64_t{polygon.friction.value_or(level.slope_settings.friction)} * grip / fixed_one;
    return static_cast<Fixed>(hold < 2 * gradient_bound ? hold : 2 * gradient_bound);
}

/// The one test of steepness, so that walking, sliding and route planning agree.
constexpr bool can_stand_on(Gradient grade, Fixed hold) {
    // A plane turned to any direction rounds to a grade within this of its own, and must not flip at the limit.
    constexpr Fixed rounding = 4;
    return !is_longer_than(grade, hold + (hold > 0 ? rounding : 0));
}

}  // namespace talus
