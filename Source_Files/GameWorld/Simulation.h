// The simulation is a value. Advancing it touches no global, clock, file or device, and all its results are exact
// integers, so the same inputs give the same bits everywhere.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "Core/Rules.h"
#include "Files/Shapes/Shapes.h"
#include "GameWorld/BroadPhase/BroadPhase.h"
#include "GameWorld/Combat/Projectile.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Media.h"
#include "GameWorld/Mechanisms/Motions.h"
#include "GameWorld/Navigation/PathFinder.h"
#include "GameWorld/Placement.h"
#include "GameWorld/Player/Player.h"
#include "GameWorld/State/Events.h"
#include "GameWorld/State/Monster.h"
#include "GameWorld/State/Platform.h"
#include "MML/Settings/ScenarioSettings.h"

namespace talus {

struct World {
    /// It has no players yet; add them with `spawn_player`, and then all the rest with `populate`.
    World(Level loaded_level, Physics loaded_physics, ScenarioSettings loaded_settings, std::uint64_t seed,
          Rules chosen_rules = marathon_rules);
    // These are large, so they are compiled once and not in every file that holds a world.
    World(const World&);
    World(World&&) noexcept;
    World& operator=(const World&);
    World& operator=(World&&) noexcept;
    ~World();

    Rules rules;
    Level level;
    Physics physics;
    ScenarioSettings settings;
    /// Empty until they are given; what has no sequence takes a plain timing.
    Sequences sequences;
    CollisionMap collision;
    /// Wider on a level with slopes, so that a player can look along the ground.
    FineAngle pitch_limit;
    /// By type of monster.
    std::vector<NavAgent> nav_agents;
    std::vector<ControlPanel> panels;
    /// Those with a platform, a motion or a wave, in order.
    std::vector<Index> moving_polygons;
    /// Whether any floor or ceiling is, or can become, other than level.
    bool has_slopes;
    // These two only save work. They are no part of the state.
    PathFinder path_finder;
    BroadPhase bodies;
    /// From 0 to 4.
    int difficulty = 2;

    /// How many ticks have run, in this level and before it.
    std::int64_t ticks = 0;
    std::int64_t ticks_in_level = 0;
    Random random;
    std::vector<LightState> lights;
    std::vector<MediaState> medias;
    std::vector<PlatformState> platforms;
    std::vector<MotionState> motions;
    std::vector<Player> players;
    std::vector<Monster> monsters;
    std::vector<Projectile> projectiles;
    std::vector<Effect> effects;
    std::vector<Item> items;
    std::vector<Scenery> scenery;
    std::vector<Corpse> corpses;
    PlacementState population;
    AiSchedule ai_schedule;
    std::int32_t next_id = 0;
    /// Set when a player has gone through an exit. Whoever runs the world then loads that level.
    std::optional<int> next_level;
    /// Of the last tick.
    std::vector<Event> events;
};

/// Of one of the world's own players.
inline Index index_of(const World& world, const Player& player) {
    return static_cast<Index>(&player - world.players.data());
}

// These are asked of every body in every tick, so they are here, where they can be inlined.

/// The type of monster that a player or a monster is.
inline Index monster_type_of(const World& world, Actor actor) {
    if (actor.is_monster()) return world.monsters[actor.index].type;
    return actor.is_player() ? 0 : none;
}

inline Spot spot_of(const World& world, Actor actor) {
    if (actor.is_monster()) return world.monsters[actor.index].spot;
    return actor.is_player() ? world.players[actor.index].spot() : world.scenery[actor.index].spot;
}

inline Cylinder cylinder_of(Actor actor, const Spot& base, const MonsterType& type) {
    return {actor, base, to_fine(std::max(type.radius, 0)), to_fine(std::max(type.height, 0))};
}

/// Whatever state it is in.
inline Cylinder cylinder_of(const World& world, Actor actor) {
    const Spot spot = spot_of(world, actor);
    if (actor.kind == ActorKind::scenery) {
        const SceneryType& type = world.settings.play.scenery[world.scenery[actor.index].type];
        return {actor, spot.raised_by(to_fine(std::min(type.height, 0))), to_fine(std::max(type.radius, 0)),
                to_fine(std::abs(type.height))};
    }
    // The player's own record may be missing.
    static constexpr MonsterType humanoid{.radius = 204, .height = 819};
    const Index type = monster_type_of(world, actor);
    return cylinder_of(actor, spot,
                       type == none || world.physics.monsters.empty() ? humanoid : world.physics.monsters[type]);
}

/// The hidden, the dying, the broken and those in mid-teleport are not.
inline bool is_solid(const World& world, Actor actor) {
    if (actor.is_player())
        return world.players[actor.index].is_alive() && world.players[actor.index].teleport_ticks == 0;
    if (actor.is_monster()) return world.monsters[actor.index].is_alive() && !world.monsters[actor.index].is_hidden;
    return actor.exists() && !world.scenery[actor.index].is_broken &&
           world.settings.play.scenery[world.scenery[actor.index].type].is_solid;
}

/// `inputs` has one element for each player.
void tick(World& world, std::span<const PlayerInput> inputs);

/// Covers everything that a tick can change.
std::uint64_t hash_of(const World& world);

}  // namespace talus
