// Alarms spread from polygon to polygon, and wake the monsters that they reach.
#pragma once

#include "GameWorld/Monsters/Monster.h"

namespace talus {

/// `range` counts in Marathon 1 only.
void sound_gunfire(World& world, Index player, Units range);
/// Sets those round a monster on its target.
void call_for_help(World& world, Index monster);
/// For a player who has entered a polygon: wakes monsters, or brings in items, if it is of a type that does.
void spring_trigger(World& world, Index player, Index polygon);

}  // namespace talus
