// Follows a straight path from polygon to polygon. Polygons may overlap, so a place alone never names one.
#pragma once

#include <limits>
#include <optional>

#include "Map/Level.h"

namespace talus {

/// The step from one cap up to another that is `rise` higher. A seam counts as no step.
Fine step_height(const FloorOrCeiling& from, const FloorOrCeiling& to, Fine rise);
/// The same, at a point on the line between them.
Fine step_between(const FloorOrCeiling& from, const FloorOrCeiling& to, FinePoint at);

/// The edge through which a path leaves a polygon, or `none` if it ends inside.
Index exit_edge(const Polygon& polygon, const Segment& path);
/// Where a path crosses the line of that edge.
SegmentFraction crossing_of(const Segment& edge, FinePoint from, FinePoint to);

/// Follows a path in plan until it ends or comes into `goal`, and returns that polygon. Returns `none` if it leaves
/// the map first, or meets an edge for which `bars` holds.
template <typename Bars>
Index polygon_reached(const Level& level, Index polygon, const Segment& path, Index goal, const Bars& bars) {
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Index exit = polygon == goal ? none : exit_edge(level.polygons[polygon], path);
        if (exit == none) return polygon;
        const Edge& edge = level.polygons[polygon].edges[exit];
        if (edge.neighbour == none || bars(edge)) break;
        polygon = edge.neighbour;
    }
    return none;
}

struct Traversal {
    /// Where the path ends, or the last polygon before it leaves the map.
    Index polygon = none;
    bool stayed_inside = true;
    /// The sums of the real steps at the lines crossed. The rest of any change in height is slope.
    Fine floor_steps = 0;
    Fine ceiling_steps = 0;
    /// If the path goes over a drop too deep to step back up, the height of its brink, less the steps before it.
    std::optional<Fine> brink;
    /// The least headroom met in a sloped polygon, at a line crossed or at the end, and that polygon.
    Fine least_headroom = std::numeric_limits<Fine>::max();
    Index tightest_polygon = none;
};

/// Solid lines do not stop it; only the edge of the map does.
Traversal traverse(const Level& level, Index polygon, FinePoint from, FinePoint to);

}  // namespace talus
