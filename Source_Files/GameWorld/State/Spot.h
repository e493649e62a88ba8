#pragma once

#include "Map/Surface.h"

namespace talus {

/// A point in space and the polygon that it is in. Polygons may overlap, so the point alone is not enough.
struct Spot {
    Index polygon = none;
    FinePoint position;
    Fine z = 0;

    FineVertex vertex() const { return {position, z}; }
    Spot raised_by(Fine height) const { return {polygon, position, z + height}; }
    friend bool operator==(const Spot&, const Spot&) = default;
};

}  // namespace talus
