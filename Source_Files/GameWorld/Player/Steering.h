// From held keys to speeds and rates of turn.
#pragma once

#include "GameWorld/Player/Player.h"

namespace talus {

/// How one speed or rate answers its pair of keys.
struct Drive {
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
    std::int32_t acceleration = 0;
    std::int32_t braking = 0;
};

/// `axis` is 1, -1 or 0.
std::int32_t driven(std::int32_t value, int axis, const Drive& drive);

/// Sets the speeds of walking and sidestepping.
void steer_legs(const Gait& gait, const Input& input, Player& player);

/// Sets the rates of turn. It looks at the speeds before `steer_legs` changes them.
void steer_aim(const Gait& gait, const Input& input, Player& player);

/// Turns by those rates and by the mouse.
void turn(const Input& input, FineAngle pitch_limit, Player& player);

}  // namespace talus
