// From held keys to speeds and rates of turn.
#pragma once

#include "GameWorld/Player/Player.h"

namespace talus {

/// How one speed or rate answers its pair of keys.
struct AxisRates {
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
    std::int32_t acceleration = 0;
    std::int32_t deceleration = 0;
};

/// `axis` is 1, -1 or 0.
std::int32_t accelerated(std::int32_t value, int axis, const AxisRates& drive);

/// Sets the speeds of walking and sidestepping.
void update_walk_speeds(const PhysicsConstants& gait, const PlayerInput& input, Player& player);

/// Sets the rates of turn. It looks at the speeds before `update_walk_speeds` changes them.
void update_turn_rates(const PhysicsConstants& gait, const PlayerInput& input, Player& player);

/// Turns by those rates and by the mouse.
void turn(const PlayerInput& input, FineAngle pitch_limit, Player& player);

}  // namespace talus
