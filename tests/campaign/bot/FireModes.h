// What the bot knows of the standard weapons.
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
    /// The distances at which it is worth taking up, in WU.
    double nearest = 0;
    double farthest = 0;
    /// The highest that serves is chosen. One with 0 is used only beside its weapon's other trigger, or when told.
    int liking = 0;
};

constexpr auto all_arms = std::to_array<FireMode>({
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

bool can_fire(const World& world, const FireMode& arm);
const ProjectileType& projectile_of(const World& world, const FireMode& arm);
/// The best against a type of monster at a distance; null if nothing would reach it.
const FireMode* best_arm(const World& world, const MonsterType& foe, Fine distance);

/// Presses the key that leads to a weapon. Returns whether it is in hand already.
bool take_up(const World& world, Index weapon, PlayerInput& input);

}  // namespace talus::bot
