// The bot's table of the standard weapons, and its choice among them.
#pragma once

#include <array>
#include <string_view>

#include "GameWorld/Simulation.h"

namespace talus::bot {

/// One trigger of one weapon.
struct FireMode {
    std::string_view name;
    Index weapon = none;
    int trigger = 0;
    /// The useful range, in WU.
    double nearest = 0;
    double farthest = 0;
    /// The usable mode with the highest priority is chosen. A mode with 0 is fired only when a route names it.
    int priority = 0;
};

constexpr auto fire_modes = std::to_array<FireMode>({
    {"fist", 0, 0, 0, 1.2, 1},
    {"pistol", 1, 0, 0, 14, 2},
    {"fusion", 2, 0, 0, 12, 3},
    {"charge", 2, 1, 0, 12, 0},
    {"rifle", 3, 0, 0, 6, 4},
    {"grenade", 3, 1, 2.5, 9, 1},
    {"rocket", 4, 0, 4, 14, 3},
    {"flame", 5, 0, 0, 3.5, 6},
    {"alien-gun", 6, 0, 0, 10, 5},
    {"shotgun", 7, 0, 0, 4.5, 7},
    {"smg", 9, 0, 0, 10, 5},
});

bool can_fire(const World& world, const FireMode& mode);
const ProjectileType& projectile_of(const World& world, const FireMode& mode);
/// The best mode against a monster type at `distance`; null if nothing would reach it.
const FireMode* best_fire_mode(const World& world, const MonsterType& enemy, Fine distance);

/// Cycles weapons toward `weapon`. Returns whether it is already in hand.
bool switch_to_weapon(const World& world, Index weapon, PlayerInput& input);

}  // namespace talus::bot
