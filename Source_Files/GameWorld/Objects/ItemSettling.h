// How dropped things come to rest. docs/combat.md gives the rules.
#pragma once

#include "GameWorld/State/Objects.h"

namespace talus {

/// 0 for an item that is a point rather than a stick.
Units item_length(const World& world, Index item_type);

/// Lays an item down at its place on the map: in a container, along the ground, or against something.
void settle(const World& world, Item& item);

}  // namespace talus
