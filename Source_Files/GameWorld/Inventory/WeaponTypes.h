// What a weapon's record comes to: how long each phase takes, and where each trigger's rounds are.
#pragma once

#include "GameWorld/State/Weapons.h"
#include "MML/Settings/GameplaySettings.h"

namespace talus {

/// The figures for a type of weapon that only MML can change.
WeaponHandling handling_of(const World& world, Index weapon);

/// One in each hand: fists, pistols, shotguns.
bool is_paired(const WeaponType& type);
/// Whether its two triggers are more than two ways to pull one.
bool has_second_trigger(const WeaponType& type);
bool uses_rounds(const WeaponType& type);
/// Which of a weapon's two counts of rounds a trigger spends.
int magazine_of(const WeaponType& type, int trigger);

ShapeId weapon_shape(const WeaponType& type, Index sequence);

/// 0 for a phase that lasts until something ends it.
int phase_duration(const World& world, const WeaponType& type, int trigger, WeaponPhase phase);
/// Whether a reload is shown by a sequence, rather than by dipping the weapon out of sight.
bool has_reload_sequence(const WeaponType& type);

}  // namespace talus
