// What moves a monster whether it will or not: gravity, kicks, steep floors and moving ones.
#pragma once

#include "GameWorld/Monsters/Monster.h"
#include "GameWorld/Routes/Traveller.h"

namespace talus {

/// Takes it along a stride that nothing hinders. A walker stays on the ground, unless that drops away at a step.
void move_monster(World& world, Monster& monster, const Stride& stride, FinePoint place);

/// Falls, hovers, slides and is thrown, for one tick.
void obey_physics(World& world, Monster& monster);

/// Keeps those on moving floors on them, awake or not. Call it after the floors have moved.
void carry_monsters(World& world);

}  // namespace talus
