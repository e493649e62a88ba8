#include "GameWorld/Aim.h"

#include <algorithm>
#include <cstdlib>

namespace talus {

Angle angle_of(FinePoint direction) {
    const std::int64_t x = std::abs(direction.x);
    const std::int64_t y = std::abs(direction.y);
    // Within a quadrant, counts the half steps that the direction is beyond.
    Angle low = 0;
    for (Angle high = quarter_turn; low < high;) {
        const Angle middle = (low + high) / 2;
        if (y * (cosine(middle) + cosine(middle + 1)) > x * (sine(middle) + sine(middle + 1))) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const Angle southward = direction.x < 0 ? half_turn - low : low;
    return (direction.y < 0 ? -southward : southward) & (full_turn - 1);
}

Angle pitch_of(const Offset& offset) {
    return turn_between(0, angle_of({length_of(offset.across), offset.up}));
}

FinePoint turned(FinePoint v, Angle angle) {
    const std::uint32_t fine_angle = static_cast<std::uint32_t>(angle) * (quarter_of_a_turn / quarter_turn);
    const std::int64_t sin = fine_sine(fine_angle);
    const std::int64_t cos = fine_sine(fine_angle + quarter_of_a_turn);
    return {static_cast<Fine>((v.x * cos - v.y * sin) / fixed_one),
            static_cast<Fine>((v.x * sin + v.y * cos) / fixed_one)};
}

Offset step_along(Angle yaw, Angle pitch, Fine length) {
    const FinePoint side_on = step_along(pitch, length);
    return {step_along(yaw, side_on.x), side_on.y};
}

Fine length_of(const Offset& offset) {
    return static_cast<Fine>(rounded_root(dot(offset.across, offset.across) + std::int64_t{offset.up} * offset.up));
}

Units rough_length(Point v) {
    const auto [smaller, larger] = std::minmax({std::abs(v.x), std::abs(v.y)});
    return larger + smaller / 2;
}

}  // namespace talus
