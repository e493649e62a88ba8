#include "GameWorld/Movement/Steering.h"

#include <algorithm>

namespace talus {

std::int32_t accelerated(std::int32_t value, int axis, const AxisRates& rates) {
    if (axis == 0 || value < rates.lowest || value > rates.highest) {
        return value > 0 ? std::max(value - rates.deceleration, 0) : std::min(value + rates.deceleration, 0);
    }
    const std::int32_t change = rates.acceleration + (value * axis < 0 ? rates.deceleration : 0);
    return axis > 0 ? std::min(value + change, rates.highest) : std::max(value - change, rates.lowest);
}

void update_walk_speeds(const PhysicsConstants& constants, const PlayerInput& input, Player& player) {
    player.forward_speed = accelerated(player.forward_speed, input.axis(ActionFlag::forward, ActionFlag::backward),
                                       {-constants.max_backward_speed, constants.max_forward_speed,
                                        constants.acceleration, constants.deceleration});
    player.rightward_speed = accelerated(player.rightward_speed, input.axis(ActionFlag::right, ActionFlag::left),
                                         {-constants.max_sideways_speed, constants.max_sideways_speed,
                                          constants.acceleration, constants.deceleration});
}

void update_turn_rates(const PhysicsConstants& constants, const PlayerInput& input, Player& player) {
    const AxisRates rates{-constants.max_angular_speed, constants.max_angular_speed, constants.angular_acceleration,
                          constants.angular_deceleration};
    const int turning = input.axis(ActionFlag::turn_right, ActionFlag::turn_left);
    const int looking = input.axis(ActionFlag::look_up, ActionFlag::look_down);
    player.yaw_rate = input.aims_with_mouse && turning == 0 ? 0 : accelerated(player.yaw_rate, turning, rates);
    player.pitch_rate = input.aims_with_mouse && looking == 0 ? 0 : accelerated(player.pitch_rate, looking, rates);

    const bool at_top_speed = player.forward_speed == constants.max_forward_speed ||
                              player.forward_speed == -constants.max_backward_speed;
    const bool goes_straight = turning == 0 && looking == 0 && input.axis(ActionFlag::right, ActionFlag::left) == 0;
    if (!input.aims_with_mouse && at_top_speed && goes_straight) {
        player.pitch = accelerated(player.pitch, 0, {.deceleration = constants.recentring_speed});
    }
}

void apply_turn(const PlayerInput& input, FineAngle pitch_limit, Player& player) {
    player.yaw = normalized_angle(player.yaw + player.yaw_rate + input.mouse_turn);
    player.pitch = std::clamp(player.pitch + player.pitch_rate + input.mouse_look, -pitch_limit, pitch_limit);
}

}  // namespace talus
