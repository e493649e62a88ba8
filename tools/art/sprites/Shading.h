// Shades each finish. Directions are in eye space: x right, y up and z away.
#pragma once

#include "art/sprites/Solid.h"

namespace talus::art::sprites {

/// Direction toward the key light.
constexpr Vec3 key_light{-0.48, 0.64, -0.6};

/// The unoccluded share of each light, from 0 to 1.
struct LightVisibility {
    double to_sky = 1;
    double to_key = 1;
};

/// The colour ramp level of `solid` at `point`, which is `own` in the part's space.
double surface_level(const Solid& solid, Finish finish, const Vec3& point, const Vec3& own, Vec3 normal,
                     const LightVisibility& visibility);
/// The colour ramp level of fire or smoke at `point`; 0 in the gaps of its ragged edge.
double gas_level(const Solid& solid, Finish finish, const Vec3& point);

}  // namespace talus::art::sprites
