#pragma once

#include "GameWorld/Objects/ActorCollision.h"
#include "GameWorld/State/Objects.h"
#include "GameWorld/State/Vector3.h"

namespace talus {

/// Anything fired, bullets and punches included.
struct Projectile : GameObject {
    Actor owner;
    /// What a guided one follows.
    Actor target;
    /// Each tick's travel, without the fall.
    FineVector3 drive;
    /// Upward is positive.
    Fine fall = 0;
    Fine flown = 0;
    Fixed damage_share = fixed_one;
    int age = 0;
    int puffs = 0;
    /// Since it first met a slope and rebounded; 0 before that.
    int ticks_rolling = 0;
    /// The last body that it hurt and went on from.
    Actor victim;
};

}  // namespace talus
