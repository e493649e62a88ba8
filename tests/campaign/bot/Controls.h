// From what the bot wants to the keys that bring it about. It has no mouse, so it turns as fast as the keys do.
#pragma once

#include "GameWorld/Simulation.h"

namespace talus::bot {

/// Whichever way the player faces. `velocity` is on the map, for a tick, and is cut down to what legs can do.
void drive(const World& world, FinePoint velocity, PlayerInput& input);
/// The speed from which a player can stop within a distance, on the floor that is underfoot.
Fine speed_to_stop_in(const World& world, Fine distance);
void approach(const World& world, FinePoint place, PlayerInput& input);
/// Full ahead, with only the drift to the side corrected.
void charge_at(const World& world, FinePoint place, PlayerInput& input);

/// Call these after the run key has been settled, since that sets the rate of turn. Each returns how far off it is.
Angle turn_to(const World& world, Angle yaw, PlayerInput& input);
Angle look_to(const World& world, Angle pitch, PlayerInput& input);
Angle face(const World& world, FinePoint place, PlayerInput& input);

void let_go(ActionFlag control, PlayerInput& input);

}  // namespace talus::bot
