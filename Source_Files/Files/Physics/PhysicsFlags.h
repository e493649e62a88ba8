// The bits of a physics file's records, and the types of damage that the rules single out.
#pragma once

#include "Files/Physics/Physics.h"

namespace talus {

// The values are bit numbers.
enum class MonsterFlag : std::uint8_t {
    is_omniscient,
    flies,
    is_alien,
    is_major,
    is_minor,
    cannot_be_omitted,
    floats,
    cannot_attack,
    snipes,
    is_invisible,
    is_subtly_invisible,
    is_kamikaze,
    goes_berserk,
    is_enlarged,
    has_delayed_hard_death,
    fires_symmetrically,
    has_nuclear_death,
    cannot_fire_behind,
    can_burn,
    waits_with_a_clear_shot,
    is_tiny,
    attacks_at_once,
    enters_water,
    enters_sewage,
    enters_lava,
    enters_goo,
    teleports_under_liquid,
    picks_attack_at_random,
    dies_softly_of_weakness,
    screams_when_crushed,
    has_activation_sound,
};

enum class EffectFlag : std::uint8_t { ends_with_its_sequence, ends_with_its_mode, is_only_a_sound };

enum class ProjectileFlag : std::uint8_t {
    is_guided,
    ends_with_its_sequence,
    lingers,
    is_alien,
    falls,
    has_no_yaw_error,
    has_no_pitch_error,
    works_switches,
    errs_only_upward,
    is_melee,
    passes_through_victims,
    usually_passes_textures,
    sometimes_passes_textures,
    falls_double,
    rebounds,
    ignores_liquids,
    becomes_an_item,
    draws_blood,
    wanders_sideways,
    wanders_vertically,
    falls_half,
    crosses_liquids,
    ignores_bodies,
    /// Talus's own, which other engines ignore.
    has_a_fuse,
};

enum class WeaponFlag : std::uint8_t {
    is_automatic,
    is_discarded_when_empty,
    casing_sounds_at_once,
    overloads,
    is_found_part_full,
    is_a_power_up,
    reloads_one_handed,
    hands_alternate,
    fires_under_liquid,
    triggers_share_rounds,
    fans_its_second_fire,
    is_marathon_1 = 12,
    shakes,
};

constexpr bool has(const MonsterType& type, MonsterFlag flag) {
    return (type.flags >> static_cast<int>(flag) & 1) != 0;
}
constexpr bool has(const EffectType& type, EffectFlag flag) {
    return (type.flags >> static_cast<int>(flag) & 1) != 0;
}
constexpr bool has(const ProjectileType& type, ProjectileFlag flag) {
    return (type.flags >> static_cast<int>(flag) & 1) != 0;
}
constexpr bool has(const WeaponType& type, WeaponFlag flag) {
    return (type.flags >> static_cast<int>(flag) & 1) != 0;
}

constexpr bool feels_gravity(const ProjectileType& type) {
    return has(type, ProjectileFlag::falls) || has(type, ProjectileFlag::falls_double) ||
           has(type, ProjectileFlag::falls_half);
}

namespace damage_type {

constexpr int teleporter = 12;
constexpr int crushing = 16;
constexpr int suffocation = 18;
constexpr int energy_drain = 20;
constexpr int oxygen_drain = 21;

}  // namespace damage_type

}  // namespace talus
