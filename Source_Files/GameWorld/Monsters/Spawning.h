// How monsters come into a level, and wake.
#pragma once

#include "GameWorld/State/Monster.h"
#include "Map/Level.h"

namespace talus {

/// One of exactly that type, asleep. Returns `none` if there is no such type, or no room for more.
Index add_monster(World& world, Index type, const Spot& spot, Angle facing);
/// One for a place on the map. The difficulty may change its rank, or leave it out.
Index place_monster(World& world, const MapObject& object, const Spot& spot);

/// A hidden one teleports in.
void wake(World& world, Index monster);
/// Wakes one that has arrived in mid-play, and sets it on the nearest player.
void hunt_nearest_player(World& world, Index monster);

}  // namespace talus
