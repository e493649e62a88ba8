#pragma once

#include "Core/Geometry.h"

namespace talus {

struct Waypoint {
    Index polygon = none;
    FinePoint position;
};

}  // namespace talus
