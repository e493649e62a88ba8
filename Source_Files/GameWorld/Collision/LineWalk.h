// Walks a straight line through polygons. Polygons may overlap, so every walk needs a starting polygon.
#pragma once

#include <limits>
#include <optional>

#include "Map/Level.h"

namespace talus {

/// The step between two surfaces that are `rise` apart: 0 if they form a seam.
Fine step_height(const FloorOrCeiling& from, const FloorOrCeiling& to, Fine rise);
/// The step at a point on the line between two polygons.
Fine step_between(const FloorOrCeiling& from, const FloorOrCeiling& to, FinePoint at);

/// The edge through which a path leaves a polygon, or `none` if it ends inside.
Index exit_edge(const Polygon& polygon, const Segment& path);
/// The fraction of a path at which it crosses an edge's line.
SegmentFraction crossing_of(const Segment& edge, FinePoint from, FinePoint to);

struct WalkEnd {
    Index polygon = none;
    /// False if the walk left the map or was stopped.
    bool is_complete = false;
};

/// Calls `visit(polygon, exit_edge)` for each polygon on a path, until it returns false or the path ends, leaves
/// the map or enters `goal`. The edge is `none` for the polygon in which the walk ends.
WalkEnd walk_line(const Level& level, Index polygon, const Segment& path, const auto& visit, Index goal = none) {
    // A straight path enters a convex polygon once. The count stops it circling in a malformed level.
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Index edge = polygon == goal ? none : exit_edge(level.polygons[polygon], path);
        if (!visit(polygon, edge)) break;
        if (edge == none) return {polygon, true};
        const Index neighbour = level.polygons[polygon].edges[edge].neighbour;
        if (neighbour == none) break;
        polygon = neighbour;
    }
    return {polygon};
}

/// As above, for fine points. A path within one map unit stays in its polygon.
WalkEnd walk_line(const Level& level, Index polygon, FinePoint from, FinePoint to, const auto& visit,
                  Index goal = none) {
    const Segment path{to_units(from), to_units(to)};
    return walk_line(level, polygon, path, visit, path.from == path.to ? polygon : goal);
}

/// The polygon in which a path ends or enters `goal`; `none` if it leaves the map or meets an edge that `blocks`.
Index polygon_reached(const Level& level, Index polygon, const Segment& path, Index goal, const auto& blocks) {
    const auto is_open = [&](Index in, Index edge) {
        return edge == none ||
               (level.polygons[in].edges[edge].neighbour != none && !blocks(level.polygons[in].edges[edge]));
    };
    const WalkEnd end = walk_line(level, polygon, path, is_open, goal);
    return end.is_complete ? end.polygon : none;
}

struct Traversal {
    /// Where the path ends, or the last polygon before it leaves the map.
    Index polygon = none;
    bool stayed_inside = true;
    /// The sums of the real steps at the lines crossed. The rest of any change in height is slope.
    Fine floor_steps = 0;
    Fine ceiling_steps = 0;
    /// If the path crosses a drop too deep to climb back: the height of its top, less the steps before it.
    std::optional<Fine> ledge_top;
    /// The least headroom in a sloped polygon, sampled at each crossing and at the end, and that polygon.
    Fine least_headroom = std::numeric_limits<Fine>::max();
    Index tightest_polygon = none;
};

/// Sums the steps and headroom along a path. Only the edge of the map stops it; solid lines do not.
Traversal traverse(const Level& level, Index polygon, FinePoint from, FinePoint to);

}  // namespace talus
