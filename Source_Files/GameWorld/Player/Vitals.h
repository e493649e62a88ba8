// Shield and oxygen, and what wears them down.
#pragma once

#include "GameWorld/Player/Player.h"

namespace talus {

/// `share` is the fraction of the damage that reaches the player.
void hurt(World& world, const Damage& damage, Player& player, Fixed share = fixed_one);

/// Spends oxygen in a vacuum or under a liquid.
void breathe(const World& world, const Input& input, Player& player);

/// A liquid's current and its damage.
void feel_liquid(World& world, Player& player);

}  // namespace talus
