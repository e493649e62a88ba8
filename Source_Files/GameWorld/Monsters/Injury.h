// Wounds, deaths, and what is left.
#pragma once

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Monsters/Monster.h"

namespace talus {

void wound_monster(World& world, Index monster, const Wound& wound);
/// `death` is one of the three.
void start_dying(World& world, Index monster, Activity death);
void advance_dying(World& world, Index monster, const Beat& beat);
/// Takes it from the level, with nothing left behind.
void remove_monster(World& world, Index monster);

}  // namespace talus
