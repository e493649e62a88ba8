// How bright each finish is under the lights. Directions are the eye's: x right, y up and z away.
#pragma once

#include "art/sprites/Solid.h"

namespace talus::art::sprites {

/// Toward the main light.
constexpr Vec3 key_light{-0.48, 0.64, -0.6};

/// What the surroundings leave of the light, each from 0 to 1.
struct Visibility {
    double to_sky = 1;
    double to_key = 1;
};

/// A level of the paint's ramp, where `solid` is at `point`.
double surface_level(const Solid& solid, Finish finish, const Vec3& point, Vec3 normal, const Visibility& exposure);
/// Fire and smoke are ragged: there is none where this is 0 or less.
double gas_level(const Solid& solid, Finish finish, const Vec3& point);

}  // namespace talus::art::sprites
