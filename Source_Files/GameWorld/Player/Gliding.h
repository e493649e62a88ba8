// Motion on ice and down floors too steep to stand on. Here velocity is fixed in the world, and lies along the
// floor.
#pragma once

#include "Files/Physics.h"
#include "GameWorld/Player/Footing.h"
#include "GameWorld/Player/Input.h"
#include "GameWorld/Player/Velocity.h"

namespace talus {

/// The tick's velocity for a body whose stance is icy or sliding. `gravity` is the acceleration in free fall.
Velocity glide(Velocity velocity, const Footing& footing, const SlopeRules& rules, const Gait& gait, Fine gravity,
               const Input& input, Angle yaw);

/// Takes out what runs into the things that stopped a move.
Velocity clipped(Velocity velocity, const Blocks& blocks);

/// Slows a body by as much as it costs to climb `rise`.
Velocity after_climbing(Velocity velocity, Fine rise, Fine gravity);

}  // namespace talus
