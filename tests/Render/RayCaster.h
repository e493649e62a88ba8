// A plain per-pixel ray caster, to check the renderer against. It shares nothing with it but the level.
#pragma once

#include "Core/Image.h"
#include "Map/Level.h"
#include "Render/Scene/Scene.h"

namespace talus::test {

enum class Part { nothing, floor, ceiling, wall, media };

struct Sighting {
    Part part = Part::nothing;
    Index polygon = none;
    /// For a wall.
    Index edge = none;
    WorldVertex place;
    /// Along the middle of the view.
    double depth = 0;
};

/// `x` and `y` are in pixels from the top left, so the first pixel's middle is at 0.5, 0.5.
Sighting cast_ray(const Level& level, const Scene& scene, Size size, double x, double y);

}  // namespace talus::test
