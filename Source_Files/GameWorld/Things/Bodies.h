// The upright cylinders that stop each other, and shots.
#pragma once

#include <optional>
#include <vector>
#include "GameWorld/Spot.h"

namespace talus {

struct World;

enum class ActorKind : std::uint8_t { nobody, player, monster, scenery };

/// Names a body by its place in the world's list of its kind.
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
    /// The centre of its base.
    Spot base;
    Fine radius = 0;
    Fine height = 0;

    Spot middle() const { return base.raised_by(height / 2); }
    Fine top() const { return base.z + height; }
};

/// Whatever state it is in.
Cylinder cylinder_of(const World& world, Actor actor);
/// The hidden, the dying, the broken and those in mid-teleport are not.
bool is_solid(const World& world, Actor actor);
/// The type of monster that a player or a monster is.
Index monster_type_of(const World& world, Actor actor);

/// Those whose centres are in a polygon, and who would stop a door or be crushed by it. A dead player does.
std::vector<Cylinder> occupants_of(const World& world, Index polygon);

/// Finds bodies by place. It is built anew in each tick, so it is no part of the world's state.
class BodyIndex {
public:
    void rebuild(const World& world);

    /// The solid bodies that may come within `reach` of a straight path on the map, in overlapping space too.
    std::vector<Cylinder> near(const World& world, FinePoint from, FinePoint to, Fine reach) const;

private:
    struct Entry {
        int cell = 0;
        Actor actor;
    };

    /// In order of cell.
    std::vector<Entry> entries_;
    Fine widest_ = 0;
};

/// The first body that `mover` would come closer to and overlap, by going to `to`. Bodies can always part.
std::optional<Cylinder> body_in_the_way(const World& world, const Cylinder& mover, const Spot& to);
/// The highest top under a body's feet, if it is over any other.
std::optional<Fine> body_underfoot(const World& world, const Cylinder& body);

}  // namespace talus
