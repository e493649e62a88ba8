// How monsters find, keep and lose their targets.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// Whether an actor is in sight, in range and, unless `all_round`, within the monster's visual arc.
bool can_see(const World& world, const Monster& monster, Actor other, bool all_round);

/// The nearest enemy in sight. An inactive monster notices only players.
Actor find_enemy(const World& world, Index monster, bool all_round);

/// Sets a monster's target, activating it if necessary. Does nothing unless the target is a solid player or
/// monster.
void lock_on(World& world, Index monster, Actor target);
/// Calls `lock_on`, unless the monster is locked on to a nearer target.
void consider_target(World& world, Index monster, Actor target);
void unlock(Monster& monster);

/// Updates the lock when the target dies or changes polygon. The monster must have a target.
void track_target(World& world, Monster& hunter);
/// Gives a monster its turn to search. Returns false if it did not need one.
bool look_for_target(World& world, Index monster);

// Alerts.cpp: alerts flood from polygon to polygon, and activate the monsters that they reach.

/// `range` applies only in Marathon 1 levels.
void alert_by_gunfire(World& world, Index player, Units range);
/// Alerts nearby monsters to a monster's target, at most once a second.
void alert_neighbours(World& world, Index monster);
/// Activates monsters or items if the polygon that a player has entered is a trigger for them.
void fire_monster_trigger(World& world, Index player, Index polygon);

}  // namespace talus
