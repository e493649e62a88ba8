// Resting poses for dropped items. docs/combat.md gives the rules.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// The length of a long weapon; 0 for any other item, which is treated as a point.
Units item_length(const World& world, Index item_type);

/// Poses an item at its position: in a container, along the ground, or leaning on a wall or a step.
void settle(const World& world, Item& item);

}  // namespace talus
