// Shades each finish. Directions are in eye space: x right, y up and z away.
#pragma once

#include "art/sprites/Solid.h"

namespace talus::art::sprites {

constexpr Vec3 key_light{-0.48, 0.64, -0.6};

/// The unoccluded share of each light, from 0 to 1.
struct LightVisibility {
    Batch to_sky;
    Batch to_key;
};

/// The colour ramp levels of `solid` at `points`, which are `own` in the part's space.
Batch surface_levels(const Solid& solid, Finish finish, const Vec3Batch& points, const Vec3Batch& own,
                     Vec3Batch normals, const LightVisibility& visibility);
/// The colour ramp levels of fire or smoke at `points`; 0 in the gaps of its ragged edge.
Batch gas_levels(const Solid& solid, Finish finish, const Vec3Batch& points);

}  // namespace talus::art::sprites
