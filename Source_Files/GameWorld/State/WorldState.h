#pragma once

#include "Core/Random.h"
#include "GameWorld/State/Environment.h"
#include "GameWorld/State/Monster.h"
#include "GameWorld/State/Platform.h"
#include "GameWorld/State/Player.h"
#include "GameWorld/State/Pool.h"

namespace talus {

/// Counters for respawning items and monsters, and for civilian deaths.
struct PlacementState {
    bool has_monsters = true;
    /// How many more of each type may appear at random.
    std::vector<int> item_stocks;
    std::vector<int> monster_stocks;
    /// An item or a monster was removed in this tick, so the minimum counts need checking.
    bool needs_recount = false;
    /// Civilians killed by players. The count decays over time.
    int civilian_kills = 0;
    int civilians = 0;
    int dead_civilians = 0;
};

/// What a tick changes. List each new field in Serialization/StateFields.cpp, so that it is saved and hashed.
struct WorldState {
    /// Ticks run in this level and all earlier ones.
    std::int64_t ticks = 0;
    std::int64_t ticks_in_level = 0;
    Random random;
    /// The difficulty level, from 0 to 4.
    int difficulty = 2;
    std::vector<LightState> lights;
    std::vector<MediaState> medias;
    std::vector<PlatformState> platforms;
    std::vector<MotionState> motions;
    std::vector<SurfaceOverride> surface_overrides;
    std::vector<Player> players;
    Pool<Monster> monsters;
    Pool<Projectile> projectiles;
    Pool<Effect> effects;
    Pool<Item> items;
    Pool<Scenery> scenery;
    Pool<Corpse> corpses;
    PlacementState population;
    AiSchedule ai_schedule;
    std::int32_t next_id = 0;
    /// Set when a player takes an exit. The caller of `tick` then loads that level.
    std::optional<int> next_level;
};

}  // namespace talus
