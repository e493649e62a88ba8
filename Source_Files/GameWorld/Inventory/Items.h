// Items in the level and in players' inventories.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// Whether the level's environment disables an item type, as a vacuum does some weapons.
bool is_barred(const World& world, Index type);

/// Returns null for a type that does not exist, has no shape, or needs other players.
Item* add_item(World& world, Index type, const Spot& spot, Angle facing);
/// Adds an item, and settles it on the floor.
void drop_item(World& world, Index type, const Spot& spot, Angle facing);
void teleport_item_in(World& world, Item& item);

/// Adds an item to a player's inventory, or applies it if it is a power-up. Returns false if it is refused.
bool give_item(World& world, Index player, Index type);
/// Removes one item from a player's inventory. Returns false if there was none.
bool spend_item(World& world, Index player, Index type);
int count_carried(const World& world, Index player, Index type);

void pick_up_items(World& world, Index player);
void advance_items(World& world);

}  // namespace talus
