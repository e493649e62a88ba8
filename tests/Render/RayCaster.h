// A per-pixel ray caster to check the renderer against. The two share nothing but the level.
#pragma once

#include "Core/Image.h"
#include "Map/Level.h"
#include "Render/Scene/Scene.h"

namespace talus::test {

enum class Part { nothing, floor, ceiling, wall, media };

struct RayHit {
    Part part = Part::nothing;
    Index polygon = none;
    /// The edge that was hit, for a wall.
    Index edge = none;
    WorldVertex place;
    /// Depth along the view direction, in WU.
    double depth = 0;
};

/// `x` and `y` are in pixels from the top left, so the first pixel's middle is at 0.5, 0.5.
RayHit cast_ray(const Level& level, const Scene& scene, Size size, double x, double y);

}  // namespace talus::test
