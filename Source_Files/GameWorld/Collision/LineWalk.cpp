#include "GameWorld/Collision/LineWalk.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

/// Extra headroom at crossings. Without it, rounding would catch a body that slides along a pinch.
constexpr Fine crossing_slack = fine_per_unit;

void note_headroom(Traversal& traversal, const Level& level, Index polygon, FinePoint p, Fine slack = 0) {
    if (!level.polygons[polygon].is_sloped()) return;
    const Fine headroom = level.polygons[polygon].headroom_at(p) + slack;
    if (headroom >= traversal.least_headroom) return;
    traversal.least_headroom = headroom;
    traversal.tightest_polygon = polygon;
}

}  // namespace

Index exit_edge(const Polygon& polygon, const Segment& path) {
    const Outline corners = polygon.corners;
    Index fallback = none;
    // The corners are measured from the path's end.
    Point end = corners.front() - path.to;
    for (Index i = 0; i < count_of(corners); ++i) {
        const Point start = std::exchange(end, edge_of(corners, i).to - path.to);
        const bool ends_beyond_it = cross(start, end) < 0;
        if (!ends_beyond_it || cross(path.direction(), start) > 0 || cross(path.direction(), end) < 0) continue;
        // Through a corner, two edges qualify; prefer the one that leads somewhere.
        if (polygon.edges[i].neighbour != none) return i;
        fallback = i;
    }
    return fallback;
}

SegmentFraction crossing_of(const Segment& edge, FinePoint from, FinePoint to) {
    const auto depth_of = [&](FinePoint p) { return cross(to_fine(edge.direction()), p - to_fine(edge.from)); };
    std::int64_t whole = depth_of(from) - depth_of(to);
    std::int64_t part = std::max<std::int64_t>(std::min(depth_of(from), whole), 0);
    // Halve both until the product below fits in 64 bits; one shift does most of the halving.
    const int halvings =
        whole > whole_segment
            ? static_cast<int>(std::bit_width(static_cast<std::uint64_t>(whole / whole_segment))) - 1
            : 0;
    for (whole >>= halvings, part >>= halvings; whole > whole_segment; whole /= 2) part /= 2;
    return whole <= 0 ? 0 : part * whole_segment / whole;
}

Fine step_height(const FloorOrCeiling& from, const FloorOrCeiling& to, Fine rise) {
    const bool both_level =
        from.surface.is_level() && to.surface.is_level() && !from.is_animated && !to.is_animated;
    return !both_level && std::abs(rise) <= seam_tolerance ? 0 : rise;
}

Fine step_between(const FloorOrCeiling& from, const FloorOrCeiling& to, FinePoint at) {
    return step_height(from, to, to.surface.height_at(at) - from.surface.height_at(at));
}

Traversal traverse(const Level& level, Index polygon, FinePoint from, FinePoint to) {
    Traversal traversal;
    const WalkEnd end = walk_line(level, polygon, from, to, [&](Index in, Index edge) {
        const Polygon& near = level.polygons[in];
        if (edge == none) note_headroom(traversal, level, in, to);
        if (edge == none || near.edges[edge].neighbour == none) return true;
        const Polygon& far = level.polygons[near.edges[edge].neighbour];
        const FinePoint crossing =
            from + scaled(to - from, crossing_of(edge_of(near.corners, edge), from, to), whole_segment);
        const Fine step = step_between(near.floor, far.floor, crossing);
        if (step < -to_fine(max_step_height) && !traversal.ledge_top)
            traversal.ledge_top = near.floor.surface.height_at(crossing) - traversal.floor_steps;
        traversal.floor_steps += step;
        traversal.ceiling_steps += step_between(near.ceiling, far.ceiling, crossing);
        for (const Index side : {in, near.edges[edge].neighbour})
            note_headroom(traversal, level, side, crossing, crossing_slack);
        return true;
    });
    traversal.polygon = end.polygon;
    traversal.stayed_inside = end.is_complete;
    return traversal;
}

}  // namespace talus
