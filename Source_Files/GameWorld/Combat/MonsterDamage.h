// Wounds, deaths, and what is left.
#pragma once

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/State/Monster.h"

namespace talus {

void damage_monster(World& world, Index monster, const DamageResult& wound);
/// `death` is one of the three.
void start_dying(World& world, Index monster, MonsterAction death);
void advance_dying(World& world, Index monster, const AnimationStep& beat);
/// Takes it from the level, with nothing left behind.
void remove_monster(World& world, Index monster);

}  // namespace talus
