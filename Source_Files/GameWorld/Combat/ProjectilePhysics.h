// Projectile flight. Nothing here modifies the world, so the same code predicts trajectories.
#pragma once

#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/World/World.h"

namespace talus {

/// The outcome of one tick of flight. The projectile's spot is where it ended.
struct FlightResult {
    /// `nothing` if the projectile is still in flight.
    HitKind hit = HitKind::nothing;
    Actor body;
    /// The wall that was hit, as in `Impact`.
    Index edge = none;
    Index side = none;
    bool has_rebounded = false;
    /// Where the projectile crossed a media's surface.
    std::optional<Spot> splash;
    /// The projectile reached its maximum range, and vanishes harmlessly.
    bool is_spent = false;
};

/// Advances a projectile by one tick. `random` drives its wander, and whether it passes transparent textures.
FlightResult fly(const World& world, Projectile& projectile, Random& random);

/// The velocity after bouncing off a surface. `bounce` is the coefficient of restitution.
FineVector3 reflected(const FineVector3& velocity, Gradient gradient, Fixed bounce);

/// The first solid actor on a segment, and the point of contact.
struct ActorHit {
    Actor actor;
    Spot spot;
};
std::optional<ActorHit> first_actor_hit(const World& world, const Spot& from, const FineVertex& to, Fine radius,
                                        Actor owner, Actor spared = {});

/// A projectile's spot after each tick until it detonates, and its last result.
struct Trajectory {
    std::vector<Spot> spots;
    FlightResult end;
};
Trajectory predict_trajectory(const World& world, Projectile projectile);

}  // namespace talus
