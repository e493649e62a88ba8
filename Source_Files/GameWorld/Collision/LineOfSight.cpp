#include "GameWorld/Collision/LineOfSight.h"

#include <algorithm>
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Collision/Sweep.h"

namespace talus {
namespace {

/// A line that runs along a slope, to within rounding, is not under it.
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
        const std::vector<Edge>& others = level.polygons[spot.polygon].edges;
        return std::any_of(others.begin(), others.end(),
                           [&](const Edge& other) { return other.point == edge.point; });
    };
    const Polygon& reached = level.polygons[polygon];
    return polygon == spot.polygon || (std::any_of(reached.edges.begin(), reached.edges.end(), is_shared) &&
                                       is_near_an_edge(to_units(spot.position), reached.corners, 2));
}

bool is_barred(const Level& level, const Line& line, SightBlocker barrier) {
    if (barrier == SightBlocker::opaque) return !line.transparent;
    return barrier == SightBlocker::solid ? line.solid : stops_every_shot(level, line);
}

bool is_clear(const Level& level, const Spot& from, const Spot& to, SightBlocker barrier, bool slopes_count) {
    const Segment path{to_units(from.position), to_units(to.position)};
    Index polygon = from.polygon;
    FineVertex entry = from.vertex();
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Polygon& here = level.polygons[polygon];
        const Index edge = polygon == to.polygon || path.from == path.to ? none : exit_edge(here, path);
        const FineVertex exit =
            edge == none || !slopes_count
                ? to.vertex()
                : interpolate_vertex(from.vertex(), to.vertex(),
                                     crossing_of(edge_of(here.corners, edge), from.position, to.position));
        if (slopes_count && meets_slope(here, entry, exit)) return false;
        if (edge == none) return is_or_touches(level, polygon, to);

        const Line& line = level.lines[here.edges[edge].line];
        polygon = here.edges[edge].neighbour;
        if (polygon == none || is_barred(level, line, barrier)) return false;
        entry = exit;
    }
    return false;
}

}  // namespace

bool has_2d_line_of_sight(const Level& level, const Spot& from, const Spot& to, SightBlocker barrier) {
    return is_clear(level, from, to, barrier, false);
}

bool has_line_of_sight(const Level& level, const Spot& from, const Spot& to, SightBlocker barrier) {
    return is_clear(level, from, to, barrier, true);
}

bool are_connected(const Level& level, const Spot& from, const Spot& to) {
    if (from.polygon == to.polygon) return true;
    // Round the corner of a wall, no straight path joins two neighbours.
    if (level.polygons[from.polygon].borders(to.polygon)) return true;
    const Traversal way = traverse(level, from.polygon, from.position, to.position);
    return way.stayed_inside && is_or_touches(level, way.polygon, to);
}

}  // namespace talus
