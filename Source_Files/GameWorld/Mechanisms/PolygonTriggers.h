// What polygons do to those who are on them.
#pragma once

#include "GameWorld/Player/Player.h"

namespace talus {

/// A trip takes this long, and the player changes place half way through.
constexpr int teleport_duration = 30;

/// `from` is the polygon that supported the player before, or `none`.
void enter_polygon(World& world, Index polygon, Index from);

/// Monsters work only lifts and lights.
void enter_as_monster(World& world, Index polygon);

void suffer_from_floor(World& world, Player& player);

/// Starts a trip for a player who has been sent somewhere, or stands still on a teleporter or a live exit; and
/// carries on one that has begun.
void advance_teleport(World& world, Player& player);

}  // namespace talus
