// How a projectile moves. Nothing here changes the world, so an arc can be foreseen with the same code.
#pragma once

#include "Core/Random.h"
#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Combat/Projectile.h"

namespace talus {

/// What one tick of flight came to. The projectile's own spot is where it ended.
struct FlightResult {
    /// `nothing` if it flies on.
    HitKind struck = HitKind::nothing;
    Actor body;
    /// Of the wall that was struck: see `Impact`.
    Index edge = none;
    Index side = none;
    bool has_rebounded = false;
    /// Where it went through the surface of a liquid.
    std::optional<Spot> splash;
    /// It has come to the end of its range, and does no harm.
    bool is_spent = false;
};

/// `random` decides wandering, and whether it passes a see-through texture.
FlightResult fly(const World& world, Projectile& projectile, Random& random);

/// The velocity after meeting a surface of that gradient. `bounce` is the part of the speed toward the surface that
/// comes back.
FineVector3 reflected(const FineVector3& velocity, Gradient gradient, Fixed bounce);

/// The first solid body on a straight path, and how far along it is.
struct ActorHit {
    Actor actor;
    Spot spot;
};
std::optional<ActorHit> first_actor_hit(const World& world, const Spot& from, const FineVertex& to, Fine radius,
                                        Actor owner, Actor spared = {});

/// Where a shot fired now would be after each tick, up to where it bursts; and what it bursts on.
struct Trajectory {
    std::vector<Spot> spots;
    FlightResult end;
};
Trajectory predict_trajectory(const World& world, Projectile projectile);

}  // namespace talus
