// Alarms spread from polygon to polygon, and wake the monsters that they reach.
#pragma once

#include "GameWorld/State/Monster.h"

namespace talus {

/// `range` counts in Marathon 1 only.
void alert_by_gunfire(World& world, Index player, Units range);
/// Sets those round a monster on its target.
void alert_neighbours(World& world, Index monster);
/// For a player who has entered a polygon: wakes monsters, or brings in items, if it is of a type that does.
void fire_monster_trigger(World& world, Index player, Index polygon);

}  // namespace talus
