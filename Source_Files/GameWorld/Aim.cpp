#include "GameWorld/Aim.h"

namespace talus {

Angle pitch_of(const Offset& offset) {
    return turn_between(0, angle_of({length_of(offset.across), offset.up}));
}

FinePoint turned(FinePoint v, Angle angle) {
    const std::int64_t sin = fine_sine_of_step(angle);
    const std::int64_t cos = fine_sine_of_step(angle + quarter_turn);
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

}  // namespace talus
