// The weapon state machine: raising, firing, charging, reloading and lowering.
#pragma once

#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/World/World.h"

namespace talus {

void advance_weapons(World& world, const PlayerInput& input, Index player);

}  // namespace talus
