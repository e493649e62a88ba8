// Alerts flood from polygon to polygon, and activate the monsters that they reach.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// `range` applies only in Marathon 1 levels.
void alert_by_gunfire(World& world, Index player, Units range);
/// Alerts nearby monsters to a monster's target, at most once a second.
void alert_neighbours(World& world, Index monster);
/// Activates monsters or items if the polygon that a player has entered is a trigger for them.
void fire_monster_trigger(World& world, Index player, Index polygon);

}  // namespace talus
