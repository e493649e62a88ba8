// Firing projectiles, and what they do where they land.
#pragma once

#include "GameWorld/Combat/Projectile.h"

namespace talus {

struct Shot {
    Index type = none;
    Actor owner;
    Actor target;
    Spot muzzle;
    Angle yaw = 0;
    Angle pitch = 0;
    /// The most that the aim may be off by, in each of the two.
    Angle error = 0;
    Fixed damage_share = fixed_one;
};

/// The spot at an offset from inside a body; or, if that is in a wall or a slope, one short of it.
Spot muzzle_at(const World& world, const Spot& from, const FineVector3& offset);

/// The projectile of a shot with no error. Its type must exist.
Projectile projectile_for(const World& world, const Shot& shot);
/// Does nothing for a type that does not exist.
void fire(World& world, const Shot& shot);
/// Sets one off where it is, without firing it.
void detonate(World& world, Index type, Actor owner, const Spot& spot);

void advance_projectiles(World& world);

}  // namespace talus
