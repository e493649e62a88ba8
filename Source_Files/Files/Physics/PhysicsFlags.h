// The flags of a physics file's records. Each enumerator is a bit number, and the list after each enum names those
// bits for physics tables. The bit numbers are Marathon's file format, so never renumber them. A monster's 32
// bits are all assigned: CONTRIBUTING.md says where a new flag goes.
#pragma once

#include <string_view>

#include "Files/Physics/Physics.h"

namespace talus {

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
    teleports_under_media,
    picks_attack_at_random,
    // Marathon 1's behaviours, which have no names in a table. Bit 31 is a fourth, which Talus does not read.
    dies_softly_of_weakness,
    screams_when_crushed,
    has_activation_sound,
};
constexpr std::array<std::string_view, 28> monster_flag_names{"all_seeing",
                                                              "flies",
                                                              "alien",
                                                              "major",
                                                              "minor",
                                                              "never_left_out",
                                                              "floats",
                                                              "never_attacks",
                                                              "snipes",
                                                              "invisible",
                                                              "faint",
                                                              "explodes_on_contact",
                                                              "berserk",
                                                              "large",
                                                              "falls_then_bursts",
                                                              "fires_from_both_sides",
                                                              "death_flash",
                                                              "cannot_fire_behind",
                                                              "burns",
                                                              "holds_ground",
                                                              "tiny",
                                                              "attacks_at_once",
                                                              "enters_water",
                                                              "enters_sewage",
                                                              "enters_lava",
                                                              "enters_goo",
                                                              "teleports_under_liquid",
                                                              "random_attack"};

enum class EffectFlag : std::uint8_t { ends_with_its_sequence, ends_with_its_mode, is_only_a_sound };
constexpr std::array<std::string_view, 5> effect_flag_names{"ends_with_sequence", "ends_with_transfer",
                                                            "sound_only", "reveals", "on_liquid"};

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
    ignores_media,
    becomes_an_item,
    draws_blood,
    wanders_sideways,
    wanders_vertically,
    falls_half,
    crosses_media,
    ignores_bodies,
    /// A Talus extension, which other engines ignore.
    has_a_fuse,
};
constexpr std::array<std::string_view, 24> projectile_flag_names{"guided",
                                                                 "ends_with_sequence",
                                                                 "lingers",
                                                                 "alien",
                                                                 "gravity",
                                                                 "no_error_across",
                                                                 "no_error_up",
                                                                 "works_switches",
                                                                 "error_only_upward",
                                                                 "melee",
                                                                 "pierces",
                                                                 "usually_passes_grilles",
                                                                 "sometimes_passes_grilles",
                                                                 "double_gravity",
                                                                 "bounces",
                                                                 "enters_liquids",
                                                                 "becomes_item",
                                                                 "draws_blood",
                                                                 "wanders_across",
                                                                 "wanders_up",
                                                                 "half_gravity",
                                                                 "crosses_liquids",
                                                                 "ignores_bodies",
                                                                 "fused"};

enum class WeaponFlag : std::uint8_t {
    is_automatic,
    is_discarded_when_empty,
    casing_sounds_at_once,
    overloads,
    is_found_part_full,
    is_a_power_up,
    reloads_one_handed,
    hands_alternate,
    fires_under_media,
    triggers_share_rounds,
    fans_its_second_fire,
    is_marathon_1 = 12,
    shakes,
};
constexpr std::array<std::string_view, 11> weapon_flag_names{
    "automatic", "discarded_when_empty", "instant_casing_sound", "overloads",          "random_ammunition",
    "temporary", "reloads_one_handed",   "hands_alternate",      "fires_under_liquid", "shares_ammunition",
    "fans_out"};

static_assert(monster_flag_names.size() == static_cast<int>(MonsterFlag::dies_softly_of_weakness));
static_assert(projectile_flag_names.size() == static_cast<int>(ProjectileFlag::has_a_fuse) + 1);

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

/// The damage types that the simulation treats specially.
namespace damage_type {

constexpr int absorbed = 3;
constexpr int teleporter = 12;
constexpr int crushing = 16;
constexpr int suffocation = 18;
constexpr int energy_drain = 20;
constexpr int oxygen_drain = 21;

}  // namespace damage_type

}  // namespace talus
