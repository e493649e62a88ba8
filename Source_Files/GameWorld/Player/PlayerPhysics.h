#pragma once

#include "GameWorld/Player/Player.h"

namespace talus {

Immersion immersion_of(const World& world, const Player& player);

/// Turns, walks, swims, slides and falls for one tick. Returns the body that stopped the player, if any did.
Actor move_player(const World& world, const PlayerInput& input, Player& player);

}  // namespace talus
