// Turns a wanted velocity or direction into key presses. The bot has no mouse, so it turns at keyboard speed.
#pragma once

#include "GameWorld/Simulation.h"

namespace talus::bot {

/// Accelerates toward `velocity` (map space, per tick, capped at top speed), whichever way the player faces.
void drive(const World& world, FinePoint velocity, PlayerInput& input);
/// The highest speed from which the player can stop within `distance` on the current floor.
Fine speed_to_stop_in(const World& world, Fine distance);
void approach(const World& world, FinePoint place, PlayerInput& input);
/// Runs forward at full speed, strafing only to cancel sideways drift.
void charge_at(const World& world, FinePoint place, PlayerInput& input);

/// These return the remaining angle. Set the run key first, since it decides the turn rate.
Angle turn_to(const World& world, Angle yaw, PlayerInput& input);
Angle look_to(const World& world, Angle pitch, PlayerInput& input);
Angle face(const World& world, FinePoint place, PlayerInput& input);

void release(ActionFlag control, PlayerInput& input);

}  // namespace talus::bot
