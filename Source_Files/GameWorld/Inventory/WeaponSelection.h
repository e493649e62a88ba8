// Which weapon a player holds.
#pragma once

#include "GameWorld/State/Weapons.h"

namespace talus {

/// Whether a trigger has rounds, or a magazine to load.
bool has_ammunition(const World& world, Index player, Index weapon, int trigger);
/// How many of a weapon the player has in hand or could have: 0, 1, or for a pair 2.
int count_owned(const World& world, Index player, Index weapon);
bool is_usable(const World& world, Index player, Index weapon);

/// Spends a magazine, if there is one.
bool load_magazine(World& world, Index player, Index weapon, int trigger);

/// Asks for the next usable weapon up the order, or down it for -1, going round at the ends.
void select_next_weapon(World& world, Index player, int way);
/// For one that is empty or gone: asks for the next up the order, or else the next down.
void select_fallback_weapon(World& world, Index player);

/// Loads a weapon that has just been picked up, and asks for it if it is a better one.
void on_item_received(World& world, Index player, Index item);

}  // namespace talus
