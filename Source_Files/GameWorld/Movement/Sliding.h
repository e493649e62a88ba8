// Motion on ice and down floors too steep to stand on. Here velocity is fixed in the world, and lies along the
// floor.
#pragma once

#include "Files/Physics/Physics.h"
#include "GameWorld/Movement/Footing.h"
#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/State/Velocity.h"

namespace talus {

/// The tick's velocity for a body whose stance is icy or sliding. `gravity` is the acceleration in free fall.
Velocity slide_velocity(Velocity velocity, const Footing& footing, const SlopeSettings& rules,
                        const PhysicsConstants& gait, Fine gravity, const PlayerInput& input, Angle yaw);

/// Takes out what runs into the things that stopped a move.
Velocity clipped(Velocity velocity, const BlockingNormals& blocks);

/// For a body that is held up at `feet`.
Coasting coasting_from(Fine feet, Velocity velocity, Fine gravity, Fixed grip);

/// Whether a move gets a slow body no lower than `floor`, which holds it now, and uses up all its speed. Rounding
/// at walls and ledges makes such moves, and a body that took them would creep or shake for ever.
bool stalls(Velocity velocity, const MoveResult& move, Fine floor, Fine gravity);

/// Slows a body by as much as it costs to climb `rise`.
Velocity after_climbing(Velocity velocity, Fine rise, Fine gravity);

}  // namespace talus
