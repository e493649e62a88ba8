// When and how monsters attack.
#pragma once

#include "GameWorld/State/Monster.h"

namespace talus {

/// Whether it has gone long enough without attacking.
bool is_ready_to_attack(const World& world, const Monster& monster);
/// Starts an attack on its target, if it has one that is in range and clear.
bool try_attack(World& world, Index monster);
void advance_attack(World& world, Index monster, const AnimationStep& beat);

}  // namespace talus
