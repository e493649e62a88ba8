#pragma once

#include "GameWorld/Player/Player.h"

namespace talus {

/// How deep a player is in liquid.
struct Immersion {
    bool feet = false;
    bool eye = false;
};

Immersion immersion_of(const World& world, const Player& player);

/// Turns, walks, swims, slides and falls for one tick.
void move_player(const World& world, const Input& input, Player& player);

}  // namespace talus
