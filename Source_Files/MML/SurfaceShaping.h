#pragma once

#include <span>

#include "MML/Slopes.h"
#include "Map/Level.h"

namespace talus {

/// Gives one surface of some polygons, which are in order, its shape and its motion, replacing what it had. Throws
/// InputError, naming `file`.
void shape_surfaces(const SurfaceSlope& slope, SurfaceKind kind, std::span<const Index> polygons,
                    const std::string& file, Level& level);

/// The shape that a surface has on reaching a key, counted from 1; 0 is its rest pose. Throws ShapeError.
SurfaceShape shape_at_key(const SurfaceSlope& slope, Index key, Units flat_height);

}  // namespace talus
