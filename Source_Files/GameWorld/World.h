// The simulation is a value. Advancing it touches no global, clock, file or device, and computes in integers,
// so the same inputs give the same bits everywhere.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "GameWorld/Mechanisms/Liquids.h"
#include "GameWorld/Player/Player.h"
#include "MML/Settings.h"

namespace talus {

struct World {
    /// It has no players yet; add them with `spawn_player`.
    World(Level loaded_level, Physics loaded_physics, Settings loaded_settings, std::uint64_t seed);

    Level level;
    Physics physics;
    Settings settings;
    CollisionMap collision;
    /// Wider on a level with slopes, so that a player can look along the ground.
    FineAngle pitch_limit;

    /// How many ticks have run.
    std::int64_t ticks = 0;
    Random random;
    std::vector<LightState> lights;
    std::vector<LiquidState> liquids;
    std::vector<Player> players;
};

/// `inputs` has one element for each player.
void tick(World& world, std::span<const Input> inputs);

/// Covers everything that a tick can change.
std::uint64_t hash_of(const World& world);

}  // namespace talus
