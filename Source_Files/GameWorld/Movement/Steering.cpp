#include "GameWorld/Movement/Steering.h"

#include <algorithm>

namespace talus {

std::int32_t accelerated(std::int32_t value, int axis, const AxisRates& drive) {
    if (axis == 0 || value < drive.lowest || value > drive.highest) {
        return value > 0 ? std::max(value - drive.deceleration, 0) : std::min(value + drive.deceleration, 0);
    }
    const std::int32_t change = drive.acceleration + (value * axis < 0 ? drive.deceleration : 0);
    return axis > 0 ? std::min(value + change, drive.highest) : std::max(value - change, drive.lowest);
}

void update_walk_speeds(const PhysicsConstants& gait, const PlayerInput& input, Player& player) {
    player.forward_speed =
        accelerated(player.forward_speed, input.axis(ActionFlag::forward, ActionFlag::backward),
                    {-gait.max_backward_speed, gait.max_forward_speed, gait.acceleration, gait.deceleration});
    player.rightward_speed =
        accelerated(player.rightward_speed, input.axis(ActionFlag::right, ActionFlag::left),
                    {-gait.max_sideways_speed, gait.max_sideways_speed, gait.acceleration, gait.deceleration});
}

void update_turn_rates(const PhysicsConstants& gait, const PlayerInput& input, Player& player) {
    const AxisRates drive{-gait.max_angular_speed, gait.max_angular_speed, gait.angular_acceleration,
                          gait.angular_deceleration};
    const int turning = input.axis(ActionFlag::turn_right, ActionFlag::turn_left);
    const int looking = input.axis(ActionFlag::look_up, ActionFlag::look_down);
    player.yaw_rate = input.aims_with_mouse && turning == 0 ? 0 : accelerated(player.yaw_rate, turning, drive);
    player.pitch_rate = input.aims_with_mouse && looking == 0 ? 0 : accelerated(player.pitch_rate, looking, drive);

    const bool at_top_speed =
        player.forward_speed == gait.max_forward_speed || player.forward_speed == -gait.max_backward_speed;
    const bool goes_straight = turning == 0 && looking == 0 && input.axis(ActionFlag::right, ActionFlag::left) == 0;
    if (!input.aims_with_mouse && at_top_speed && goes_straight) {
        player.pitch = accelerated(player.pitch, 0, {.deceleration = gait.recentring_speed});
    }
}

void turn(const PlayerInput& input, FineAngle pitch_limit, Player& player) {
    player.yaw = normalized_angle(player.yaw + player.yaw_rate + input.mouse_turn);
    player.pitch = std::clamp(player.pitch + player.pitch_rate + input.mouse_look, -pitch_limit, pitch_limit);
}

}  // namespace talus
