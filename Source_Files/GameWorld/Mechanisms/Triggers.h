// What polygons do to a player who is on them.
#pragma once

#include "GameWorld/Player/Player.h"

namespace talus {

/// A trip takes this long, and the player changes place half way through.
constexpr int teleport_duration = 30;

/// `from` is the polygon that supported the player before, or `none`.
void enter_polygon(World& world, Index polygon, Index from);

void suffer_from_floor(World& world, Player& player);

/// Starts a trip for a player who stands still on a teleporter or a live exit, and carries on one that has begun.
void advance_teleport(World& world, Player& player);

}  // namespace talus
