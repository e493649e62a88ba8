// The lights, platforms and motions that a polygon triggers when it is entered.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// For a player. `from` is the polygon that supported the player before, or `none`.
void enter_polygon(World& world, Index polygon, Index from);
/// Monsters trigger only lifts and lights.
void enter_as_monster(World& world, Index polygon);

}  // namespace talus
