#include "GameWorld/Player/Steering.h"

#include <algorithm>

namespace talus {

std::int32_t driven(std::int32_t value, int axis, const Drive& drive) {
    if (axis == 0 || value < drive.lowest || value > drive.highest) {
        return value > 0 ? std::max(value - drive.braking, 0) : std::min(value + drive.braking, 0);
    }
    const std::int32_t change = drive.acceleration + (value * axis < 0 ? drive.braking : 0);
    return axis > 0 ? std::min(value + change, drive.highest) : std::max(value - change, drive.lowest);
}

void steer_legs(const Gait& gait, const Input& input, Player& player) {
    player.forward_speed = driven(player.forward_speed, input.axis(Control::forward, Control::backward),
                                  {-gait.top_backward, gait.top_forward, gait.acceleration, gait.braking});
    player.rightward_speed = driven(player.rightward_speed, input.axis(Control::right, Control::left),
                                    {-gait.top_sideways, gait.top_sideways, gait.acceleration, gait.braking});
}

void steer_aim(const Gait& gait, const Input& input, Player& player) {
    const Drive drive{-gait.top_turn_rate, gait.top_turn_rate, gait.turn_acceleration, gait.turn_braking};
    const int turning = input.axis(Control::turn_right, Control::turn_left);
    const int looking = input.axis(Control::look_up, Control::look_down);
    player.yaw_rate = input.aims_with_mouse && turning == 0 ? 0 : driven(player.yaw_rate, turning, drive);
    player.pitch_rate = input.aims_with_mouse && looking == 0 ? 0 : driven(player.pitch_rate, looking, drive);

    const bool at_top_speed =
        player.forward_speed == gait.top_forward || player.forward_speed == -gait.top_backward;
    const bool goes_straight = turning == 0 && looking == 0 && input.axis(Control::right, Control::left) == 0;
    if (!input.aims_with_mouse && at_top_speed && goes_straight) {
        player.pitch = driven(player.pitch, 0, {.braking = gait.levelling_rate});
    }
}

void turn(const Input& input, FineAngle pitch_limit, Player& player) {
    player.yaw = wrapped(player.yaw + player.yaw_rate + input.mouse_turn);
    player.pitch = std::clamp(player.pitch + player.pitch_rate + input.mouse_look, -pitch_limit, pitch_limit);
}

}  // namespace talus
