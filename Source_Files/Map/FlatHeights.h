// The flat heights that stand in for slopes in a map file, for engines without slopes.
#pragma once

#include "Map/Level.h"

namespace talus {

enum class FlatHeightRule : std::uint8_t {
    /// The floor's highest point and the ceiling's lowest, rounded to the safe side.
    worst_case,
    /// The mean over the polygon's area.
    average,
};

struct FlatHeights {
    Units floor = 0;
    Units ceiling = 0;

    friend bool operator==(const FlatHeights&, const FlatHeights&) = default;
};

/// Uses the current surfaces, except where `keeps_flat_height` is set. The ceiling is never below the floor.
FlatHeights flat_heights_of(const Polygon& polygon, FlatHeightRule rule = FlatHeightRule::worst_case);

/// Clamps a height to the 16 bits of a map file.
Units storable_height(Units height);

/// Whether `upper` is visibly above `lower` anywhere along an edge.
bool rises_above(const Surface& upper, const Surface& lower, const Segment& edge);

}  // namespace talus
