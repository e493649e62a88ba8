// Queries on players, monsters and scenery. They are inline because every body needs them in every tick.
#pragma once

#include <cstdlib>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/World/World.h"

namespace talus {

inline const MonsterType& type_of(const World& world, const Monster& monster) {
    assert(monster.exists());
    return world.physics.monsters[monster.type];
}

/// A player is monster type 0. Scenery and free monster slots give `none`.
inline Index monster_type_of(const World& world, Actor actor) {
    if (actor.is_monster()) return world.monsters[actor.index].type;
    return actor.is_player() ? 0 : none;
}

inline Spot spot_of(const World& world, Actor actor) {
    assert(actor.exists());
    if (actor.is_monster()) return world.monsters[actor.index].spot;
    return actor.is_player() ? world.players[actor.index].spot() : world.scenery[actor.index].spot;
}

inline Cylinder cylinder_of(Actor actor, const Spot& base, const MonsterType& type) {
    return {actor, base, to_fine(std::max(type.radius, 0)), to_fine(std::max(type.height, 0))};
}

/// The actor's collision cylinder, even if the actor is not solid.
inline Cylinder cylinder_of(const World& world, Actor actor) {
    const Spot spot = spot_of(world, actor);
    if (actor.kind == ActorKind::scenery) {
        const SceneryType& type = world.settings.play.scenery[world.scenery[actor.index].type];
        return {actor, spot.raised_by(to_fine(std::min(type.height, 0))), to_fine(std::max(type.radius, 0)),
                to_fine(std::abs(type.height))};
    }
    // The physics may have no record for the player.
    static constexpr MonsterType humanoid{.radius = 204, .height = 819};
    const Index type = monster_type_of(world, actor);
    return cylinder_of(actor, spot,
                       type == none || world.physics.monsters.empty() ? humanoid : world.physics.monsters[type]);
}

/// False for hidden or dying monsters, dead or teleporting players, and broken scenery.
inline bool is_solid(const World& world, Actor actor) {
    if (actor.is_player())
        return world.players[actor.index].is_alive() && world.players[actor.index].teleport_ticks == 0;
    if (actor.is_monster()) return world.monsters[actor.index].is_alive() && !world.monsters[actor.index].is_hidden;
    return actor.exists() && !world.scenery[actor.index].is_broken &&
           world.settings.play.scenery[world.scenery[actor.index].type].is_solid;
}

/// The gap that a player, alive or dead, holds open in a door.
inline Fine height_of(const World& world, const Player& player) {
    return player.is_alive() ? world.physics.walking.height : fine_per_world / 4;
}

inline bool has_low_gravity(const World& world) {
    return (world.level.environment & Level::low_gravity) != 0;
}

inline bool is_submerged(const World& world, const Spot& spot) {
    return is_under_media(world.level.polygons[spot.polygon], world.medias, spot.vertex());
}

inline Immersion immersion_of(const World& world, const Player& player) {
    const std::optional<Fine> surface =
        media_height_at(world.level.polygons[player.polygon], world.medias, player.position);
    return {surface && player.feet < *surface, surface && player.eye() < *surface};
}

}  // namespace talus
