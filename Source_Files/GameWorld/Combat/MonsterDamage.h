// Monster damage, death and corpses.
#pragma once

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Objects/Animation.h"

namespace talus {

void damage_monster(World& world, Index monster, const DamageResult& hit);
/// `death` is `dying_hard`, `dying_soft` or `burning`.
void start_dying(World& world, Index monster, MonsterAction death);
void advance_dying(World& world, Index monster, const AnimationStep& step);
/// Frees a monster's slot, leaving no corpse.
void remove_monster(World& world, Index monster);

}  // namespace talus
