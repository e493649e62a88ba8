// Actors are the things that collide, as upright cylinders: players, monsters and scenery.
#pragma once

#include "GameWorld/State/Spot.h"

namespace talus {

enum class ActorKind : std::uint8_t { nobody, player, monster, scenery };

/// An actor's kind and slot, as saved games store it. Monster slots are reused, so add_monster and remove_monster
/// clear the Actors in the state; code outside the simulation keeps a Handle instead.
struct Actor {
    ActorKind kind = ActorKind::nobody;
    Index index = none;

    static constexpr Actor player(Index index) { return {ActorKind::player, index}; }
    static constexpr Actor monster(Index index) { return {ActorKind::monster, index}; }
    constexpr bool exists() const { return kind != ActorKind::nobody; }
    constexpr bool is_player() const { return kind == ActorKind::player; }
    constexpr bool is_monster() const { return kind == ActorKind::monster; }
    friend constexpr bool operator==(Actor, Actor) = default;
};

struct Cylinder {
    Actor actor;
    /// The centre of the bottom face.
    Spot base;
    Fine radius = 0;
    Fine height = 0;

    Spot middle() const { return base.raised_by(height / 2); }
    /// The point that monsters look at and aim for.
    Spot upper_body() const { return base.raised_by(height * 3 / 4); }
    Fine top() const { return base.z + height; }
};

}  // namespace talus
