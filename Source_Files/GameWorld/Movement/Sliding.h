// Movement on ice and on floors too steep to stand on. Velocity is in map axes, and tangent to the floor.
#pragma once

#include "Files/Physics/Physics.h"
#include "GameWorld/Movement/Footing.h"
#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/State/Vector3.h"

namespace talus {

/// The next velocity of a body whose stance is icy or sliding. `gravity` is the free-fall acceleration.
Velocity slide_velocity(Velocity velocity, const Footing& footing, const SlopeSettings& rules,
                        const PhysicsConstants& constants, Fine gravity, const PlayerInput& input, Angle yaw);

/// Removes the components of a velocity that point into obstacles.
Velocity clip_velocity(Velocity velocity, const BlockingNormals& blocks);

/// The energy of a body whose feet are at `feet`.
Coasting coasting_from(Fine feet, Velocity velocity, Fine gravity, Fixed grip);

/// Whether a move uses up a slow body's speed without taking it below its current `floor`. Rounding at walls and
/// ledges produces such moves, and a body that made them would creep or jitter for ever.
bool is_stalled(Velocity velocity, const MoveResult& move, Fine floor, Fine gravity);

/// Reduces a velocity by the energy needed to climb `rise`.
Velocity after_climbing(Velocity velocity, Fine rise, Fine gravity);

}  // namespace talus
