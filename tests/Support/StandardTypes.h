// Type numbers in Marathon Infinity's physics. Arena.h has the monsters.
#pragma once

#include "Core/Units.h"

namespace talus::test {

// Items.
constexpr Index pistol = 1;
constexpr Index pistol_magazine = 2;
constexpr Index fusion_pistol = 3;
constexpr Index rifle = 5;
constexpr Index rifle_magazine = 6;
constexpr Index launcher = 8;
constexpr Index invincibility = 11;
constexpr Index alien_gun = 13;
constexpr Index shield_canister = 19;
constexpr Index shotgun = 22;

// Projectiles.
constexpr Index rocket = 0;
constexpr Index grenade = 1;
constexpr Index bullet = 2;
constexpr Index staff = 5;
constexpr Index flame = 7;
constexpr Index compiler_bolt = 8;
constexpr Index guided_bolt = 9;
constexpr Index fusion_bolt = 11;
constexpr Index bomb = 29;
constexpr Index smg_bullet = 38;

// Types of damage.
constexpr int by_explosion = 0;
constexpr int by_staff = 1;
constexpr int by_bullet = 2;
constexpr int by_flame = 4;
constexpr int by_fusion = 9;
constexpr int by_drain = 20;

}  // namespace talus::test
