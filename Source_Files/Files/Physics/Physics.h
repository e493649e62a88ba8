// The contents of a physics file as plain values. Indices are unchecked, because real files fill unused records
// with zeros; check them where they are used.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "Core/Angle.h"
#include "Core/Units.h"

namespace talus {

/// The player's movement when walking or running, per tick. The defaults are Marathon's walking values.
struct PhysicsConstants {
    Fine max_forward_speed = 4681;
    Fine max_backward_speed = 3855;
    Fine max_sideways_speed = 3276;
    Fine acceleration = 327;
    Fine deceleration = 655;
    Fine gravity = 163;
    Fine climb_acceleration = 218;
    Fine terminal_speed = 9362;
    Fine external_deceleration = 327;
    FineAngle angular_acceleration = 40960;
    FineAngle angular_deceleration = 81920;
    FineAngle max_angular_speed = 393216;
    FineAngle recentring_speed = 49152;
    FineAngle pitch_limit = 2796202;
    /// The fraction of a step cycle per tick.
    Fixed bob_rate = 3276;
    Fine bob_height = 6553;
    Fine height = 52428;
    Fine eye_below_top = 13107;

    friend bool operator==(const PhysicsConstants&, const PhysicsConstants&) = default;
};

constexpr PhysicsConstants standard_running{.max_forward_speed = 8192,
                                            .max_backward_speed = 5461,
                                            .max_sideways_speed = 5041,
                                            .acceleration = 655,
                                            .deceleration = 1310,
                                            .climb_acceleration = 327,
                                            .angular_acceleration = 81920,
                                            .angular_deceleration = 163840,
                                            .max_angular_speed = 655360,
                                            .recentring_speed = 98304};

/// The damage dealt is (base + a random amount below spread) × scale.
struct DamageDefinition {
    /// Flag for damage that is reduced on the easy difficulties.
    static constexpr std::uint16_t alien = 1;
    int type = none;
    std::uint16_t flags = 0;
    int base = 0;
    int spread = 0;
    Fixed scale = fixed_one;

    bool operator==(const DamageDefinition&) const = default;
};

struct MonsterAttack {
    Index projectile = none;
    int repetitions = 0;
    Angle error = 0;
    Units range = 0;
    Index sequence = none;
    Units muzzle_forward = 0;
    Units muzzle_right = 0;
    Units muzzle_up = 0;
};

struct MonsterSounds {
    Fixed pitch = fixed_one;
    Index waking = none;
    Index friendly_activation = none;
    Index all_clear = none;
    Index kill = none;
    Index apology = none;
    Index friendly_fire = none;
    Index burning = none;
    Index chatter = none;
    int chatter_mask = 0;
};

struct MonsterSequences {
    Index flinching = none;
    Index dying_hard = none;
    Index dying_soft = none;
    Index dead_hard = none;
    Index dead_soft = none;
    Index standing = none;
    Index moving = none;
    Index teleporting_in = none;
    Index teleporting_out = none;
};

struct MonsterType {
    /// The collection plus 32 times the colour table, as in every `collection_code`.
    int collection_code = none;
    int health = 0;
    std::uint32_t immunities = 0;
    std::uint32_t weaknesses = 0;
    std::uint32_t flags = 0;
    std::uint32_t monster_class = 0;
    std::uint32_t friends = 0;
    std::uint32_t enemies = 0;
    MonsterSounds sounds;
    Index dropped_item = none;
    Units radius = 0;
    Units height = 0;
    Units hover_height = 0;
    Units min_ledge_delta = 0;
    Units max_ledge_delta = 0;
    Fixed knock_back_scale = fixed_one;
    Index shot_effect = none;
    Index melee_impact_effect = none;
    Index contrail_effect = none;
    Angle half_visual_arc = 0;
    Angle half_vertical_visual_arc = 0;
    Units visual_range = 0;
    Units dark_visual_range = 0;
    int intelligence = 0;
    Units speed = 0;
    Units gravity = 0;
    Units terminal_speed = 0;
    int door_retry_mask = none;
    Units blast_radius = none;
    DamageDefinition blast_damage;
    MonsterSequences sequences;
    int ticks_between_attacks = 0;
    MonsterAttack melee;
    MonsterAttack ranged;
};

struct EffectType {
    int collection_code = none;
    Index sequence = none;
    Fixed sound_pitch = fixed_one;
    std::uint16_t flags = 0;
    int longest_delay_ticks = 0;
    Index delayed_sound = none;
};

struct ProjectileType {
    int collection_code = none;
    Index sequence = none;
    Index impact_effect = none;
    int splash_size = none;
    Index contrail_effect = none;
    int ticks_between_contrails = 0;
    int max_contrails = 0;
    Index type_in_media = 0;
    Units radius = 0;
    Units blast_radius = 0;
    DamageDefinition damage;
    std::uint32_t flags = 0;
    Units speed = 0;
    Units range = none;
    Fixed sound_pitch = fixed_one;
    Index fly_by_sound = none;
    Index bounce_sound = none;
};

struct WeaponTrigger {
    int rounds_per_magazine = 0;
    Index ammunition = none;
    int ticks_per_round = 0;
    int recovery_ticks = 0;
    int charging_ticks = 0;
    Units recoil = 0;
    Index firing_sound = none;
    Index click_sound = none;
    Index charging_sound = none;
    Index casing_sound = none;
    Index reloading_sound = none;
    Index charged_sound = none;
    Index projectile = none;
    Angle error = 0;
    Units muzzle_right = 0;
    Units muzzle_up = 0;
    Index casing = none;
    int projectiles_per_shot = 0;
    /// The range within which the shot activates monsters, in whole WU. Marathon 1 only.
    int noise_range = 0;
};

enum class WeaponClass : std::int16_t { melee, plain, two_functions, two_handed, two_weapons };

struct WeaponType {
    Index item = none;
    WeaponClass weapon_class = WeaponClass::plain;
    std::uint16_t flags = 0;
    Fixed flash_intensity = 0;
    int flash_ticks = 0;
    // These six fields are fractions of the screen.
    Fixed idle_height = 0;
    Fixed bob = 0;
    Fixed kick = 0;
    Fixed reload_drop = 0;
    Fixed idle_width = 0;
    Fixed sway = 0;
    int collection_code = none;
    Index idle_sequence = none;
    Index firing_sequence = none;
    Index reloading_sequence = none;
    Index charging_sequence = none;
    Index charged_sequence = none;
    int raising_ticks = 0;
    int ticks_before_reloading = 0;
    int loading_ticks = 0;
    int finishing_ticks = 0;
    std::array<WeaponTrigger, 2> triggers;
};

struct Physics {
    /// A few movement rules depend on which game's format the file has.
    bool is_marathon_1 = false;
    PhysicsConstants walking;
    PhysicsConstants running = standard_running;
    // Indexed by type. A file may define only the first few types.
    std::vector<MonsterType> monsters;
    std::vector<EffectType> effects;
    std::vector<ProjectileType> projectiles;
    std::vector<WeaponType> weapons;
};

}  // namespace talus
