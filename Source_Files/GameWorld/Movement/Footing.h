// Whether a body can stand on a floor, and how fast it walks there. docs/movement.md has the formulas.
#pragma once

#include "GameWorld/Collision/Contact.h"
#include "GameWorld/Collision/Move.h"

namespace talus {

struct Footing {
    Stance stance = Stance::firm;
    /// Friction times grip: the steepest grade that the body can stand on.
    Fixed traction = fixed_one;
    /// The floor's gradient. In a crease or against a wall, only its part along that crease or wall.
    Gradient grade;
    /// In a crease or against a wall, the unit direction in which the body cannot walk; otherwise zero.
    Gradient barrier;
};

/// `travel` is the body's displacement per tick; a crease catches only a slow body.
Footing footing_of(const Level& level, const CollisionMap& map, const Body& body, Index supporter, Fixed grip,
                   FinePoint travel);

/// Horizontal walking speed in a direction on a slope, as a fraction of the speed on level ground.
Fixed slope_speed_factor(FinePoint direction, Gradient grade, const SlopeSettings& rules);

/// Normalises a vector. Zero stays zero.
Gradient unit_vector(FinePoint direction);
/// `v` minus its component along `unit`.
FinePoint remove_component(Gradient unit, FinePoint v);

}  // namespace talus
