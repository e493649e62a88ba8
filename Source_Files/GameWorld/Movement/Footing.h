// Whether a floor holds a body, and how fast the body walks on it. docs/movement.md has the formulas.
#pragma once

#include "GameWorld/Collision/Friction.h"
#include "GameWorld/Collision/Move.h"

namespace talus {

enum class Stance : std::uint8_t {
    /// Marathon's movement.
    firm,
    /// The floor holds the body, but gives it little to push against.
    icy,
    /// The floor is too steep to hold it.
    sliding,
};

struct Footing {
    Stance stance = Stance::firm;
    /// Friction times grip: the steepest grade that holds.
    Fixed hold = fixed_one;
    /// Of the floor; or, in a crease or against a wall, of the line that the body can follow there.
    Gradient grade;
    /// There, the direction up the steep floor in which it cannot walk, with a length of 1. Otherwise zero.
    Gradient barrier;
};

/// `travel` is how far the body is moving in a tick, since a crease catches only a slow body.
Footing footing_of(const Level& level, const CollisionMap& map, const Body& body, Index supporter, Fixed grip,
                   FinePoint travel);

/// How far on the map a stride in some direction goes, as a fraction of how far it would go on the level.
Fixed slope_speed_factor(FinePoint direction, Gradient grade, const SlopeSettings& rules);

/// A direction with a length of 1; zero stays zero.
Gradient unit_vector(FinePoint direction);
/// `v` with whatever goes along the unit direction taken out.
FinePoint without(Gradient unit, FinePoint v);

}  // namespace talus
