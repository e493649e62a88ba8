// Firing and detonating projectiles.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

struct Shot {
    Index type = none;
    Actor owner;
    Actor target;
    Spot muzzle;
    Angle yaw = 0;
    Angle pitch = 0;
    /// The greatest random error in yaw and in pitch.
    Angle error = 0;
    Fixed damage_scale = fixed_one;
};

/// The spot at an offset from a point in a body. If a wall or a slope is in the way, a spot short of it.
Spot muzzle_at(const World& world, const Spot& from, const FineVector3& offset);

/// The projectile for a shot, with no aiming error. The shot's type must exist.
Projectile projectile_for(const World& world, const Shot& shot);
/// Launches a shot, unless its type does not exist or the pool is full.
void fire(World& world, const Shot& shot);
/// Explodes a projectile type at a spot, without firing it.
void detonate(World& world, Index type, Actor owner, const Spot& spot);

void advance_projectiles(World& world);

}  // namespace talus
