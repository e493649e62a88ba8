// Resting poses for dropped items. docs/combat.md gives the rules.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// Poses an item at its position: in a container, along the ground, or leaning on a wall or a step.
void settle(const World& world, Item& item);

}  // namespace talus
