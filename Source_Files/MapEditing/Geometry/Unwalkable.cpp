#include "MapEditing/Geometry/Unwalkable.h"

#include <algorithm>
#include <utility>

#include "GameWorld/Movement/Footing.h"

namespace talus {
namespace {

/// In square WU. Smaller parts are rounding errors.
constexpr double min_part_area = 1e-7;

/// Replaces parts that cover the whole outline with one winding, which is cheaper to draw.
std::vector<Winding> merged_if_whole(std::vector<Winding> parts, Outline outline) {
    double area = 0;
    for (const Winding& part : parts) area += area_of(part);
    Winding whole = winding_of(outline);
    if (parts.size() > 1 && area_of(whole) - area < min_part_area) return {std::move(whole)};
    return parts;
}

}  // namespace

std::vector<Winding> steep_parts(const Level& level, Index polygon, Fixed grip) {
    const Polygon& own = level.polygons[polygon];
    const Surface& floor = own.floor.surface;
    if (floor.is_level() || !level.slope_settings.gravity) return {};
    const Fixed hold = traction_in(level, own, grip);
    std::vector<Winding> parts;
    for (Winding& winding : planar_windings(own.corners, {&floor})) {
        const WorldPoint middle = midpoint_of(winding);
        if (floor.is_curved()) {
            // Samples slightly inside, since a corner belongs to several facets.
            winding = clip_winding(winding, [&](WorldPoint p) {
                const Gradient grade = floor.gradient_at(world_to_fine(point_between(p, middle, 1.0 / 64)));
                const double excess = length_of(grade) - hold;
                return can_stand_on(grade, hold) ? std::min(excess, -1.0) : excess;
            });
        } else if (can_stand_on(floor.gradient_at(world_to_fine(middle)), hold)) {
            continue;
        }
        if (area_of(winding) >= min_part_area) parts.push_back(std::move(winding));
    }
    return merged_if_whole(std::move(parts), own.corners);
}

std::vector<Winding> low_headroom_parts(const Polygon& polygon, Units height) {
    const Surface& floor = polygon.floor.surface;
    const Surface& ceiling = polygon.ceiling.surface;
    std::vector<Winding> parts;
    for (const Winding& winding : planar_windings(polygon.corners, {&floor, &ceiling})) {
        Winding part = clip_winding(
            winding, [&](WorldPoint p) { return to_fine(height) - 0.5 - polygon.headroom_at(world_to_fine(p)); });
        if (area_of(part) >= min_part_area) parts.push_back(std::move(part));
    }
    return merged_if_whole(std::move(parts), polygon.corners);
}

}  // namespace talus
