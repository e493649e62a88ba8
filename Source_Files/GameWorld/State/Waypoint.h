#pragma once

#include "Core/Geometry.h"

namespace talus {

/// A point of a path. Polygons can overlap, so it names its polygon too.
struct Waypoint {
    Index polygon = none;
    FinePoint position;
};

}  // namespace talus
