#pragma once

#include "GameWorld/Player/Player.h"

namespace talus {

/// Works the first door or panel that is within reach along the player's facing.
void use_action_key(World& world, Player& player);

}  // namespace talus
