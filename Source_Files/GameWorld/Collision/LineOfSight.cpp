#include "GameWorld/Collision/LineOfSight.h"

#include <algorithm>
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Collision/Sweep.h"

namespace talus {
namespace {

/// A ray that runs along a slope, to within this rounding error, is not blocked by it.
constexpr Fine graze_tolerance = fine_per_unit;

bool meets_slope(const Polygon& polygon, const FineVertex& from, const FineVertex& to) {
    const auto crosses = [&](const Surface& surface, Fine shift) {
        return !surface.is_level() &&
               surface.first_crossing({from.place, from.z + shift}, {to.place, to.z + shift}, shift > 0);
    };
    return crosses(polygon.floor.surface, graze_tolerance) || crosses(polygon.ceiling.surface, -graze_tolerance);
}

/// A spot on a line or at a corner may be counted in any polygon that meets there.
bool is_or_touches(const Level& level, Index polygon, const Spot& spot) {
    const auto is_shared = [&](const Edge& edge) {
        return std::ranges::count(level.polygons[spot.polygon].edges, edge.point, &Edge::point) > 0;
    };
    const Polygon& reached = level.polygons[polygon];
    return polygon == spot.polygon || (std::ranges::any_of(reached.edges, is_shared) &&
                                       is_near_an_edge(to_units(spot.position), reached.corners, 2));
}

bool blocks_sight(const Level& level, const Line& line, SightBlocker blocker) {
    if (blocker == SightBlocker::opaque) return !line.transparent;
    return blocker == SightBlocker::solid ? line.solid : stops_every_shot(level, line);
}

bool is_sight_clear(const Level& level, const Spot& from, const Spot& to, SightBlocker blocker, bool slopes_count) {
    FineVertex entry = from.vertex();
    const auto is_open = [&](Index polygon, Index edge) {
        const Polygon& here = level.polygons[polygon];
        if (slopes_count) {
            const FineVertex exit =
                edge == none
                    ? to.vertex()
                    : interpolate_vertex(from.vertex(), to.vertex(),
                                         crossing_of(edge_of(here.corners, edge), from.position, to.position));
            if (meets_slope(here, entry, exit)) return false;
            entry = exit;
        }
        return edge == none || !blocks_sight(level, level.lines[here.edges[edge].line], blocker);
    };
    const WalkEnd end = walk_line(level, from.polygon, from.position, to.position, is_open, to.polygon);
    return end.is_complete && is_or_touches(level, end.polygon, to);
}

}  // namespace

bool has_2d_line_of_sight(const Level& level, const Spot& from, const Spot& to, SightBlocker blocker) {
    return is_sight_clear(level, from, to, blocker, false);
}

bool has_line_of_sight(const Level& level, const Spot& from, const Spot& to, SightBlocker blocker) {
    return is_sight_clear(level, from, to, blocker, true);
}

bool are_connected(const Level& level, const Spot& from, const Spot& to) {
    if (from.polygon == to.polygon) return true;
    // Neighbours count even where a wall's corner blocks the straight path between them.
    if (level.polygons[from.polygon].borders(to.polygon)) return true;
    const Traversal way = traverse(level, from.polygon, from.position, to.position);
    return way.stayed_inside && is_or_touches(level, way.polygon, to);
}

}  // namespace talus
