// Weapon ownership, ammunition and switching.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// Whether a trigger has rounds loaded, or a magazine to load.
bool has_ammunition(const World& world, Index player, Index weapon, int trigger);
/// How many of a weapon the player can wield: 0, 1, or 2 for a pair.
int count_owned(const World& world, Index player, Index weapon);
bool is_usable(const World& world, Index player, Index weapon);

/// Reloads a trigger from the inventory. Returns false if there is no magazine.
bool load_magazine(World& world, Index player, Index weapon, int trigger);

/// Selects the next usable weapon in the weapon order, or the previous if `way` is -1, wrapping at the ends.
void select_next_weapon(World& world, Index player, int way);
/// Replaces an empty or lost weapon with the next usable one in the order, or else the highest.
void select_fallback_weapon(World& world, Index player);

/// Loads a weapon that was just picked up, and selects it if it is better than the current one.
void on_item_received(World& world, Index player, Index item);

}  // namespace talus
