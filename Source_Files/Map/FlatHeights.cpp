#include "Map/FlatHeights.h"

#include <algorithm>
#include <limits>

namespace talus {
namespace {

/// Heights that differ by no more than this differ only by rounding.
constexpr Fine rounding_slack = 2;

/// Averages the centroids of a regular subdivision of each triangle of a fan, which is exact for a plane.
Units mean_height(const Surface& surface, Outline outline) {
    constexpr int rows = 6;
    const FinePoint hub = fine_centre_of(outline);
    double sum = 0;
    double weights = 0;
    for (Index i = 0; i < count_of(outline); ++i) {
        const FinePoint first = to_fine(edge_of(outline, i).from) - hub;
        const FinePoint second = to_fine(edge_of(outline, i).to) - hub;
        const auto weight = static_cast<double>(cross(first, second));
        for (int a = 1; a < 3 * rows; ++a) {
            for (int b = a % 3; a % 3 != 0 && a + b < 3 * rows; b += 3) {
                sum += weight * surface.height_at(hub + scaled(first, a, 3 * rows) + scaled(second, b, 3 * rows));
                weights += weight;
            }
        }
    }
    return static_cast<Units>(
        round_to_integer((weights > 0 ? sum / weights : surface.height_at(hub)) / fine_per_unit));
}

Units flat_height_of(const FloorOrCeiling& plane, bool is_floor, Outline outline, FlatHeightRule rule) {
    if (plane.keeps_flat_height) return plane.current_flat_height();
    if (rule == FlatHeightRule::average) return storable_height(mean_height(plane.surface, outline));
    const HeightRange range = plane.surface.envelope_over(outline);
    return storable_height(is_floor ? -to_units(rounding_slack - range.high)
                                    : to_units(range.low + rounding_slack));
}

}  // namespace

FlatHeights flat_heights_of(const Polygon& polygon, FlatHeightRule rule) {
    const Units floor = flat_height_of(polygon.floor, true, polygon.corners, rule);
    return {floor, std::max(flat_height_of(polygon.ceiling, false, polygon.corners, rule), floor)};
}

Units storable_height(Units height) {
    return std::clamp<Units>(height, std::numeric_limits<std::int16_t>::min(),
                             std::numeric_limits<std::int16_t>::max());
}

bool rises_above(const Surface& upper, const Surface& lower, const Segment& edge) {
    constexpr int samples = 8;
    for (int i = 0; i <= samples; ++i) {
        const FinePoint p = edge.point_at(i, samples);
        if (upper.height_at(p) > lower.height_at(p) + fine_per_unit) return true;
    }
    return false;
}

}  // namespace talus
