// One pull of a trigger.
#pragma once

#include "GameWorld/Combat/Projectiles.h"

namespace talus {

/// What the weapon in hand would fire now.
Shot shot_of(const World& world, Index player, int trigger);

/// Spends the rounds, fires, recoils, and raises the alarm.
void discharge(World& world, Index player, int trigger, Angle extra_error = 0);

}  // namespace talus
