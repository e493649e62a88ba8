// What an engine without slopes is given in their place.
#pragma once

#include <optional>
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

/// For the surfaces as they are now. A cap that keeps its flat height keeps it, and a ceiling that would come out
/// below its floor is level with it.
FlatHeights flat_heights_of(const Polygon& polygon, FlatHeightRule rule = FlatHeightRule::worst_case);

/// The nearest height that a map file can hold.
Units storable_height(Units height);

/// Whether a step shows anywhere along an edge, on the true surfaces.
bool rises_above(const Surface& upper, const Surface& lower, const Segment& edge);

}  // namespace talus
