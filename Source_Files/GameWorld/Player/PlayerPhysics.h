// Player movement. docs/movement.md gives the rules.
#pragma once

#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/World/Actors.h"

namespace talus {

/// Turns, walks, swims, slides and falls for one tick. Returns the actor that blocked the player, if any.
Actor move_player(const World& world, const PlayerInput& input, Player& player);

}  // namespace talus
