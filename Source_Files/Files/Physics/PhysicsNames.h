// What text files call the numbers of a physics file. A word's place in its list is its number, or its bit.
#pragma once

#include <array>
#include <string_view>

namespace talus::physics_names {

constexpr auto items = std::to_array<std::string_view>(
    {"fist",          "pistol",         "pistol_magazine", "fusion_pistol",   "fusion_battery",
     "rifle",         "rifle_magazine", "grenades",        "rocket_launcher", "rockets",
     "invisibility",  "invincibility",  "infravision",     "alien_gun",       "alien_ammunition",
     "flamethrower",  "fuel_canister",  "extravision",     "oxygen",          "shield",
     "double_shield", "triple_shield",  "shotgun",         "shotgun_shells",  "key",
     "chip",          "slate_ball",     "red_ball",        "violet_ball",     "yellow_ball",
     "white_ball",    "orange_ball",    "blue_ball",       "green_ball",      "smg",
     "smg_magazine"});

constexpr auto damage_types = std::to_array<std::string_view>(
    {"explosion",   "staff",     "bullet",        "absorbed",     "flame",       "hound_claws",
     "alien_shot",  "hulk_slap", "compiler_bolt", "fusion",       "hunter_bolt", "fist",
     "teleporter",  "defender",  "yeti_claws",    "yeti_shot",    "crushing",    "lava",
     "suffocation", "goo",       "energy_drain",  "oxygen_drain", "drone_bolt",  "shotgun"});

constexpr auto damage_flags = std::to_array<std::string_view>({"alien"});

constexpr auto monster_classes = std::to_array<std::string_view>(
    {"player", "civilian", "defence_drone", "possessed_drone", "defender", "fighter", "trooper", "hunter",
     "enforcer", "juggernaut", "drone", "compiler", "cyborg", "assimilated", "tick", "yeti"});

constexpr auto monster_flags = std::to_array<std::string_view>({"all_seeing",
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
                                                                "random_attack"});

constexpr auto effect_flags = std::to_array<std::string_view>(
    {"ends_with_sequence", "ends_with_transfer", "sound_only", "reveals", "on_liquid"});

constexpr auto projectile_flags = std::to_array<std::string_view>({"guided",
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
                                                                   "fused"});

constexpr auto weapon_classes =
    std::to_array<std::string_view>({"melee", "plain", "two_functions", "two_handed", "two_weapons"});

constexpr auto weapon_flags = std::to_array<std::string_view>(
    {"automatic", "discarded_when_empty", "instant_casing_sound", "overloads", "random_ammunition", "temporary",
     "reloads_one_handed", "hands_alternate", "fires_under_liquid", "shares_ammunition", "fans_out"});

}  // namespace talus::physics_names
