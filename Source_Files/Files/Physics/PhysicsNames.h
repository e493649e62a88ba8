// The names that physics tables and plans use for numbers. A name's position in its list is its number, or its bit.
// The names of flags are in PhysicsFlags.h.
#pragma once

#include <array>
#include <string_view>

namespace talus::physics_names {

constexpr std::array<std::string_view, 36> items{
    "fist",          "pistol",         "pistol_magazine", "fusion_pistol",   "fusion_battery",
    "rifle",         "rifle_magazine", "grenades",        "rocket_launcher", "rockets",
    "invisibility",  "invincibility",  "infravision",     "alien_gun",       "alien_ammunition",
    "flamethrower",  "fuel_canister",  "extravision",     "oxygen",          "shield",
    "double_shield", "triple_shield",  "shotgun",         "shotgun_shells",  "key",
    "chip",          "slate_ball",     "red_ball",        "violet_ball",     "yellow_ball",
    "white_ball",    "orange_ball",    "blue_ball",       "green_ball",      "smg",
    "smg_magazine"};

constexpr std::array<std::string_view, 24> damage_types{
    "explosion",     "staff",  "bullet",      "absorbed", "flame",        "hound_claws",  "alien_shot", "hulk_slap",
    "compiler_bolt", "fusion", "hunter_bolt", "fist",     "teleporter",   "defender",     "yeti_claws", "yeti_shot",
    "crushing",      "lava",   "suffocation", "goo",      "energy_drain", "oxygen_drain", "drone_bolt", "shotgun"};

constexpr std::array<std::string_view, 1> damage_flags{"alien"};

constexpr std::array<std::string_view, 16> monster_classes{
    "player",   "civilian",   "defence_drone", "possessed_drone", "defender", "fighter",     "trooper", "hunter",
    "enforcer", "juggernaut", "drone",         "compiler",        "cyborg",   "assimilated", "tick",    "yeti"};

constexpr std::array<std::string_view, 5> weapon_classes{"melee", "plain", "two_functions", "two_handed",
                                                         "two_weapons"};

}  // namespace talus::physics_names
