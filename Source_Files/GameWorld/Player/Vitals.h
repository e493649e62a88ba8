// Shield and oxygen, and what wears them down.
#pragma once

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Player/Player.h"

namespace talus {

/// Damage that comes from nobody and throws nowhere. `share` is the fraction of it that reaches the player.
void hurt(World& world, const DamageDefinition& damage, Player& player, Fixed share = fixed_one);
void damage_player(World& world, Index player, const DamageResult& wound);

/// Adds to the player's velocity, as a kick or a recoil does.
void shove(Player& player, FinePoint across, Fine up);

/// Spends oxygen in a vacuum or under a liquid.
void breathe(World& world, const PlayerInput& input, Player& player);
/// Going in and out of a liquid, its current and its damage.
void update_immersion(World& world, Player& player);

}  // namespace talus
