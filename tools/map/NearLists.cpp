#include "map/NearLists.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "GameWorld/Collision/Limits.h"
#include "Map/PolygonTree.h"

namespace talus {
namespace {

constexpr Units reach_of_shots = 3 * units_per_world / 4;

/// The lines and points that a body in it might touch, the polygons that a shot might reach, and the end of its
/// list of sounds.
int entries_for(const Polygon& polygon, const Level& level, const PolygonTree& tree) {
    std::set<Index> lines;
    std::set<Index> points;
    std::set<Index> polygons;
    for (const Index other : tree.near(bounds_of(polygon.corners).grown_by(reach_of_shots))) {
        for (const Edge& edge : level.polygons[other].edges) {
            const Line& line = level.lines[edge.line];
            const auto has_line_within = [&](Units reach) {
                return may_block(level, line, polygon) &&
                       std::any_of(polygon.corners.begin(), polygon.corners.end(),
                                   [&](Point p) { return level.segment_of(line).is_nearer_than(reach, p); });
            };
            const auto has_point_within = [&](Units reach) {
                return is_near_an_edge(level.points[edge.point], polygon.corners, reach);
            };
            if (!has_line_within(reach_of_shots) && !has_point_within(reach_of_shots)) continue;
            polygons.insert(other);
            if (has_line_within(wall_clearance)) lines.insert(edge.line);
            if (has_point_within(wall_clearance)) points.insert(edge.point);
        }
    }
    return count_of(lines) + count_of(points) + count_of(polygons) + 1;
}

}  // namespace

bool may_block(const Level& level, const Line& line, const Polygon& from) {
    const auto is_tighter = [&](Index i) {
        return i != none && (level.polygons[i].floor.flat_height > from.floor.flat_height ||
                             level.polygons[i].ceiling.flat_height < from.ceiling.flat_height);
    };
    return line.solid || line.follows_platform || is_tighter(line.polygons[0]) || is_tighter(line.polygons[1]);
}

int count_near_entries(const Level& level) {
    const PolygonTree tree(level);
    int count = 0;
    for (const Polygon& polygon : level.polygons) count += entries_for(polygon, level, tree);
    return count;
}

void warn_if_too_much_is_near(const Level& level, const Place& place, Warnings& warnings) {
    const int count = count_near_entries(level);
    if (count <= most_near_entries) return;
    warnings.add(place,
                 fmt::format("only Talus will open this level: Aleph One's lists of what is near each polygon "
                             "hold {} entries, and it needs about {}; use fewer polygons, or larger ones",
                             most_near_entries, count));
}

}  // namespace talus
