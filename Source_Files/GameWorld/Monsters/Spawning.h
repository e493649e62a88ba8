// Spawning and activating monsters.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// Adds an inactive monster, and returns its slot; `none` if the type does not exist or the pool is full.
Index add_monster(World& world, Index type, const Spot& spot, Angle facing);
/// Adds a monster for a map object. The difficulty may promote, demote or omit it.
Index place_monster(World& world, const MapObject& object, const Spot& spot);

/// Activates a monster. A hidden one teleports in.
void wake(World& world, Index monster);
/// Activates a monster, and locks it on to the nearest hostile player.
void hunt_nearest_player(World& world, Index monster);

}  // namespace talus
