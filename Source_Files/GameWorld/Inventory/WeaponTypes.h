// Properties derived from a weapon's physics record: phase durations, and which magazine each trigger uses.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// The weapon settings that come from MML rather than from physics.
WeaponHandling handling_of(const World& world, Index weapon);

/// Whether the player can hold one in each hand, as with fists, pistols and shotguns.
bool is_paired(const WeaponType& type);
/// Whether the second trigger has its own function.
bool has_second_trigger(const WeaponType& type);
bool uses_rounds(const WeaponType& type);
/// Which of a weapon's two magazines a trigger draws on.
int magazine_of(const WeaponType& type, int trigger);

ShapeId weapon_shape(const WeaponType& type, Index sequence);

/// A phase's length in ticks; 0 for one that lasts until something ends it.
int phase_duration(const World& world, const WeaponType& type, int trigger, WeaponPhase phase);
/// Whether reloading has an animation. If not, the weapon dips out of sight.
bool has_reload_sequence(const WeaponType& type);

}  // namespace talus
