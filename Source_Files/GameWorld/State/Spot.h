#pragma once

#include "Map/Surface.h"

namespace talus {

/// A point and the polygon that contains it. Polygons may overlap, so a point alone is ambiguous.
struct Spot {
    Index polygon = none;
    FinePoint position;
    Fine z = 0;

    FineVertex vertex() const { return {position, z}; }
    Spot raised_by(Fine height) const { return {polygon, position, z + height}; }
    friend bool operator==(const Spot&, const Spot&) = default;
};

}  // namespace talus
