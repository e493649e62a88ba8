// Takes a player's weapons through their phases.
#pragma once

#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/State/Weapons.h"

namespace talus {

void advance_weapons(World& world, const PlayerInput& input, Index player);

}  // namespace talus
