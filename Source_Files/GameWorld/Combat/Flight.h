// How a projectile moves. Nothing here changes the world, so an arc can be foreseen with the same code.
#pragma once

#include "Core/Random.h"
#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Combat/Projectile.h"

namespace talus {

/// What one tick of flight came to. The projectile's own spot is where it ended.
struct Flight {
    /// `nothing` if it flies on.
    Struck struck = Struck::nothing;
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
Flight fly(const World& world, Projectile& projectile, Random& random);

/// The velocity after meeting a surface of that gradient. `bounce` is the part of the speed toward the surface that
/// comes back.
Offset reflected(const Offset& velocity, Gradient gradient, Fixed bounce);

/// The first solid body on a straight path, and how far along it is.
struct BodyHit {
    Actor actor;
    Spot spot;
};
std::optional<BodyHit> first_body(const World& world, const Spot& from, const FineVertex& to, Fine radius,
                                  Actor owner, Actor spared = {});

/// Where a shot fired now would be after each tick, up to where it bursts; and what it bursts on.
struct Forecast {
    std::vector<Spot> spots;
    Flight end;
};
Forecast forecast(const World& world, Projectile projectile);

}  // namespace talus
