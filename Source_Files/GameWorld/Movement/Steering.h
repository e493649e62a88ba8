// Turns action flags into walking speeds and turn rates.
#pragma once

#include "Files/Physics/Physics.h"
#include "GameWorld/State/Player.h"
#include "GameWorld/State/PlayerInput.h"

namespace talus {

/// The limits and accelerations of a speed that is controlled by a pair of keys.
struct AxisRates {
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
    std::int32_t acceleration = 0;
    std::int32_t deceleration = 0;
};

/// The speed after one tick. `axis` is 1, -1, or 0 for no key.
std::int32_t accelerated(std::int32_t value, int axis, const AxisRates& rates);

void update_walk_speeds(const PhysicsConstants& constants, const PlayerInput& input, Player& player);

/// Call it before `update_walk_speeds`, since recentring depends on the previous speeds.
void update_turn_rates(const PhysicsConstants& constants, const PlayerInput& input, Player& player);

/// Applies the turn rates and the mouse.
void apply_turn(const PlayerInput& input, FineAngle pitch_limit, Player& player);

}  // namespace talus
