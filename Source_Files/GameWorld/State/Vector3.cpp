#include "GameWorld/State/Vector3.h"

namespace talus {

Angle pitch_of(const FineVector3& offset) {
    return angle_delta(0, angle_of({length_of(offset.across), offset.up}));
}

FinePoint rotated(FinePoint v, Angle angle) {
    const std::int64_t sin = fine_sine_of_angle(angle);
    const std::int64_t cos = fine_sine_of_angle(angle + quarter_turn);
    return {static_cast<Fine>((v.x * cos - v.y * sin) / fixed_one),
            static_cast<Fine>((v.x * sin + v.y * cos) / fixed_one)};
}

FineVector3 from_polar(Angle yaw, Angle pitch, Fine length) {
    const FinePoint side_on = from_polar(pitch, length);
    return {from_polar(yaw, side_on.x), side_on.y};
}

Fine length_of(const FineVector3& offset) {
    return static_cast<Fine>(rounded_sqrt(dot(offset.across, offset.across) + std::int64_t{offset.up} * offset.up));
}

}  // namespace talus
