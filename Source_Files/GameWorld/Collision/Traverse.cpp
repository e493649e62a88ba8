#include "GameWorld/Collision/Traverse.h"

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

/// Without it, rounding would catch a body that slides along a pinch each time it crosses a line.
constexpr Fine crossing_slack = fine_per_unit;

void note_headroom(Traversal& traversal, const Polygon& polygon, FinePoint p, Fine slack = 0) {
    if (!polygon.is_sloped() || polygon.headroom_at(p) + slack >= traversal.least_headroom) return;
    traversal.least_headroom = polygon.headroom_at(p) + slack;
    traversal.tightest_polygon = traversal.polygon;
}

}  // namespace

Index exit_edge(const Polygon& polygon, const Segment& path) {
    Index fallback = none;
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        const Segment edge = edge_of(polygon.corners, i);
        if (edge.side_of(path.to) >= 0) continue;
        const bool passes_between_its_ends = path.side_of(edge.from) <= 0 && path.side_of(edge.to) >= 0;
        // Through a corner, two edges qualify; prefer the one that leads somewhere.
        if (passes_between_its_ends && polygon.edges[i].neighbour != none) return i;
        if (passes_between_its_ends) fallback = i;
    }
    return fallback;
}

Progress crossing_of(const Segment& edge, FinePoint from, FinePoint to) {
    const auto depth_of = [&](FinePoint p) { return cross(to_fine(edge.direction()), p - to_fine(edge.from)); };
    std::int64_t whole = depth_of(from) - depth_of(to);
    std::int64_t part = std::max<std::int64_t>(std::min(depth_of(from), whole), 0);
    for (; whole > whole_way; whole /= 2) part /= 2;
    return whole <= 0 ? 0 : part * whole_way / whole;
}

Fine step_between(const Cap& from, const Cap& to, FinePoint at) {
    const Fine step = to.surface.height_at(at) - from.surface.height_at(at);
    const bool both_level =
        from.surface.is_level() && to.surface.is_level() && !from.is_animated && !to.is_animated;
    return !both_level && std::abs(step) <= seam_tolerance ? 0 : step;
}

Traversal traverse(const Level& level, Index polygon, FinePoint from, FinePoint to) {
    const Segment path{to_units(from), to_units(to)};
    Traversal traversal{.polygon = polygon};
    // A straight path enters a convex polygon once. The count stops it circling in a malformed level.
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Polygon& here = level.polygons[traversal.polygon];
        const Index edge = path.from == path.to ? none : exit_edge(here, path);
        if (edge == none) {
            note_headroom(traversal, here, to);
            return traversal;
        }
        const Index neighbour = here.edges[edge].neighbour;
        if (neighbour == none) break;
        const FinePoint crossing =
            from + scaled(to - from, crossing_of(edge_of(here.corners, edge), from, to), whole_way);
        const Fine step = step_between(here.floor, level.polygons[neighbour].floor, crossing);
        if (step < -to_fine(step_limit) && !traversal.brink)
            traversal.brink = here.floor.surface.height_at(crossing) - traversal.floor_steps;
        traversal.floor_steps += step;
        traversal.ceiling_steps += step_between(here.ceiling, level.polygons[neighbour].ceiling, crossing);
        note_headroom(traversal, here, crossing, crossing_slack);
        traversal.polygon = neighbour;
        note_headroom(traversal, level.polygons[neighbour], crossing, crossing_slack);
    }
    traversal.stayed_inside = false;
    return traversal;
}

}  // namespace talus
