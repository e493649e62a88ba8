// Items on the map, and what taking one does.
#pragma once

#include "GameWorld/State/Objects.h"

namespace talus {

/// Whether a type of item does not work in this level, as some weapons do not in a vacuum.
bool is_barred(const World& world, Index type);

/// Returns it, or null for a type that does not exist or cannot be seen.
Item* add_item(World& world, Index type, const Spot& spot, Angle facing);
/// Leaves one on the floor, as a loose thing.
void drop_item(World& world, Index type, const Spot& spot, Angle facing);
/// Teleports in a hidden one.
void teleport_item_in(World& world, Item& item);

/// Puts an item into a player's inventory, or uses it up if it is a power-up. Returns false if it is refused.
bool give_item(World& world, Index player, Index type);
/// Takes one from a player. Returns false if there was none.
bool spend_item(World& world, Index player, Index type);
int count_carried(const World& world, Index player, Index type);

void pick_up_items(World& world, Index player);
void advance_items(World& world);

}  // namespace talus
