// How monsters find, keep and lose their targets.
#pragma once

#include "GameWorld/State/Monster.h"

namespace talus {

/// Within its range and, unless it is looking `all_round`, its field of view.
bool can_see(const World& world, const Monster& monster, Actor other, bool all_round);

/// The nearest enemy in sight. One that is asleep notices only players.
Actor find_enemy(const World& world, Index monster, bool all_round);

/// Wakes it if need be. Does nothing if the target is not there to be fought.
void lock_on(World& world, Index monster, Actor target);
/// The same, unless it is busy with another target that is nearer.
void consider_target(World& world, Index monster, Actor target);
void unlock(Monster& monster);

/// For one that has a target. Notices that it has gone, or has changed polygon, and whether it can still be seen
/// there.
void track_target(World& world, Monster& hunter);
/// For the monster whose turn it is. Returns false if it had nothing to look for.
bool look_for_target(World& world, Index monster);

}  // namespace talus
