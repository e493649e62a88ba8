// Firing, and the state machine of a player's weapons: raising, charging, reloading and lowering.
#pragma once

#include "GameWorld/Combat/Projectiles.h"
#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/World/World.h"

namespace talus {

/// The shot that a trigger of the current weapon would fire now.
Shot shot_of(const World& world, Index player, int trigger);

/// Fires a trigger: spends rounds, applies recoil, alerts monsters and launches the projectiles.
void fire_trigger(World& world, Index player, int trigger, Angle extra_error = 0);

void advance_weapons(World& world, const PlayerInput& input, Index player);

}  // namespace talus
