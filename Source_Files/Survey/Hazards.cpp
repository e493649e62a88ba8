#include "Survey/Hazards.h"

#include <algorithm>
#include <utility>

#include "GameWorld/Player/Footing.h"

namespace talus {
namespace {

/// In square WU. Less is only rounding.
constexpr double least_area = 1e-7;

/// One piece is less to draw than many that add up to it.
std::vector<Piece> merged_if_whole(std::vector<Piece> parts, Outline outline) {
    double area = 0;
    for (const Piece& part : parts) area += area_of(part);
    Piece whole = whole_of(outline);
    if (parts.size() > 1 && area_of(whole) - area < least_area) return {std::move(whole)};
    return parts;
}

}  // namespace

std::vector<Piece> steep_parts(const Level& level, Index polygon, Fixed grip) {
    const Polygon& own = level.polygons[polygon];
    const Surface& floor = own.floor.surface;
    if (floor.is_level() || !level.slope_rules.gravity) return {};
    const Fixed hold = hold_in(level, own, grip);
    std::vector<Piece> parts;
    for (Piece& piece : pieces_of(own.corners, {&floor})) {
        const WorldPoint middle = middle_of(piece);
        if (floor.is_curved()) {
            // From a little way in, since a corner belongs to several facets.
            piece = part_where(piece, [&](WorldPoint p) {
                const Gradient grade = floor.gradient_at(world_to_fine(point_between(p, middle, 1.0 / 64)));
                const double excess = length_of(grade) - hold;
                return holds_on(grade, hold) ? std::min(excess, -1.0) : excess;
            });
        } else if (holds_on(floor.gradient_at(world_to_fine(middle)), hold)) {
            continue;
        }
        if (area_of(piece) >= least_area) parts.push_back(std::move(piece));
    }
    return merged_if_whole(std::move(parts), own.corners);
}

std::vector<Piece> pinched_parts(const Polygon& polygon, Units height) {
    const Surface& floor = polygon.floor.surface;
    const Surface& ceiling = polygon.ceiling.surface;
    std::vector<Piece> parts;
    for (const Piece& piece : pieces_of(polygon.corners, {&floor, &ceiling})) {
        Piece part = part_where(
            piece, [&](WorldPoint p) { return to_fine(height) - 0.5 - polygon.headroom_at(world_to_fine(p)); });
        if (area_of(part) >= least_area) parts.push_back(std::move(part));
    }
    return merged_if_whole(std::move(parts), polygon.corners);
}

}  // namespace talus
