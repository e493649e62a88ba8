// Actors, and the state of items, scenery, effects, corpses and projectiles.
#pragma once

#include <optional>

#include "Core/ShapeId.h"
#include "GameWorld/State/Spot.h"
#include "GameWorld/State/Vector3.h"

namespace talus {

enum class ActorKind : std::uint8_t { nobody, player, monster, scenery };

/// Names something that collides: a player, a monster or scenery, by kind and slot, as saved games store it.
/// Monster slots are reused, so add_monster and remove_monster clear the Actors in the state; code outside the
/// simulation keeps a Handle instead.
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

/// Ticks that an object takes to fade in or out when it teleports.
constexpr int teleport_fade_ticks = 15;

struct Animation {
    ShapeId sequence;
    int frame = 0;
    int ticks_in_frame = 0;
    /// Ticks since the sequence started.
    int age = 0;
};

/// The fields common to every object other than a player.
struct GameObject {
    /// Unique within the level.
    std::int32_t id = 0;
    Index type = none;
    Spot spot;
    Angle facing = 0;
    Animation animation;
    /// The object rests on the floor, and follows it when it moves.
    bool is_grounded = false;
};

/// The pose of a long item, such as a rifle, that lies on a slope or leans on a wall. The item's spot is its foot.
struct Lean {
    /// The heading from the foot to the tip.
    Angle direction = 0;
    /// Rise over run toward the tip.
    Fixed grade = 0;
    Units length = 0;
    /// The item stands vertically, as in a rack or a barrel.
    bool is_upright = false;
};

struct Item : GameObject {
    /// The item waits for an item trigger.
    bool is_hidden = false;
    /// Ticks left of teleporting in. The item is visible for the last `teleport_fade_ticks`.
    int arriving_ticks = 0;
    /// The item is posed by `settle`, not as Marathon places it.
    bool is_loose = false;
    std::optional<Lean> lean;
};

struct Scenery : GameObject {
    bool is_broken = false;
};

struct Effect : GameObject {
    /// Ticks until the effect appears.
    int delay_ticks = 0;
};

struct Corpse : GameObject {
    Fixed scale = fixed_one;
    /// For the image of a monster that is teleporting out, the ticks until it vanishes; otherwise `none`.
    int fading_ticks = none;
};

/// Anything fired, including bullets and punches.
struct Projectile : GameObject {
    Actor owner;
    /// The actor that a guided projectile follows.
    Actor target;
    /// Velocity per tick, excluding `fall`.
    FineVector3 velocity;
    /// Vertical speed from gravity and bounces; positive is up.
    Fine fall = 0;
    /// Distance travelled.
    Fine distance_flown = 0;
    Fixed damage_scale = fixed_one;
    int age = 0;
    /// Contrail effects spawned so far.
    int contrails = 0;
    /// Ticks since the first bounce that can start a roll or a fuse; 0 before it.
    int ticks_rolling = 0;
    /// The last actor that the projectile passed through, which it does not hit again.
    Actor victim;
};

}  // namespace talus
