// The simulation as a value: shared constants, saved state, and caches.
#pragma once

#include <memory>

#include "Core/Rules.h"
#include "Files/Shapes/Shapes.h"
#include "GameWorld/BroadPhase/BroadPhase.h"
#include "GameWorld/Collision/CollisionMap.h"
#include "GameWorld/Navigation/PathFinder.h"
#include "GameWorld/State/Events.h"
#include "MML/Settings/ScenarioSettings.h"

namespace talus {

class TickHooks;
struct LevelChange;

/// A side that was a control panel when the level started.
struct ControlPanel {
    Index side = none;
    Index polygon = none;
};

/// Data that is fixed for a level. Copies of a World share it.
struct LevelConstants {
    Physics physics;
    ScenarioSettings settings;
    /// Animation timing. A missing sequence gets a default timing.
    Sequences sequences;
    /// Indexed by monster type.
    std::vector<NavAgent> nav_agents;
    std::vector<ControlPanel> panels;
};

/// Data derived from the level and the state. It is not saved or hashed, so rebuilding it must not change a result.
struct WorldCaches {
    WorldCaches(const Level& level, const Physics& physics, const Rules& rules,
                std::span<const SurfaceOverride> overrides = {});

    CollisionMap collision;
    /// The polygons with a platform, a motion, a wave or a surface override, sorted.
    std::vector<Index> moving_polygons;
    /// Whether any floor or ceiling is sloped or can become so.
    bool has_slopes;
    /// How far players can look up and down; wider on a level with slopes.
    FineAngle pitch_limit;
    PathFinder path_finder;
    BroadPhase bodies;
    /// How often `change_level` has changed each polygon. A mesh is stale if it was built at another count.
    std::vector<std::uint32_t> polygon_revisions;
};

struct World : WorldState, WorldCaches {
    /// Starts the lights, media, platforms and motions. Add players with `spawn_player`, and then call `populate`.
    World(Level loaded_level, Physics loaded_physics, ScenarioSettings loaded_settings, std::uint64_t seed,
          Rules chosen_rules = marathon_rules, Sequences loaded_sequences = {});
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(World other) noexcept;
    ~World();

    Rules rules;
    std::shared_ptr<const LevelConstants> constants;
    const Physics& physics = constants->physics;
    const ScenarioSettings& settings = constants->settings;
    const Sequences& sequences = constants->sequences;
    const std::vector<NavAgent>& nav_agents = constants->nav_agents;
    const std::vector<ControlPanel>& panels = constants->panels;
    /// The level in its current pose, so each copy has its own. Only `change_level` modifies it.
    const Level& level = level_;
    /// Events raised by the last tick.
    std::vector<Event> events;
    /// Non-null only during a tick that was given hooks. Copies do not inherit it.
    TickHooks* hooks = nullptr;

private:
    friend void change_level(World& world, const LevelChange& change);

    Level level_;
};

inline Index index_of(const World& world, const Player& player) {
    const auto index = static_cast<Index>(&player - world.players.data());
    assert(is_index_of(index, world.players));
    return index;
}

}  // namespace talus
