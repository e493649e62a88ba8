#include "GameWorld/Collision/CollisionMap.h"

#include <algorithm>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

/// Near slopes the lists also cover one tick's travel beyond the home polygon; Marathon's do not.
constexpr Units sloped_reach = wall_clearance + to_units(max_move_per_tick);

bool is_listed(const std::vector<Index>& items, Index item) {
    return std::ranges::find(items, item) != items.end();
}

bool is_near_a_corner(const Segment& segment, Outline outline, Units reach) {
    return std::ranges::any_of(outline, [&](Point corner) { return segment.is_nearer_than(reach, corner); });
}

/// Whether both the floors and the ceilings meet along the whole line.
bool is_seam(const Polygon& a, const Polygon& b, const Segment& segment) {
    const auto meet = [&](const FloorOrCeiling& first, const FloorOrCeiling& second) {
        // Moving and curved surfaces are tested at each contact instead.
        if (first.is_animated || second.is_animated || first.surface.is_curved() || second.surface.is_curved())
            return false;
        return step_between(first, second, to_fine(segment.from)) == 0 &&
               step_between(first, second, to_fine(segment.to)) == 0;
    };
    return a.type != PolygonType::platform && b.type != PolygonType::platform && meet(a.floor, b.floor) &&
           meet(a.ceiling, b.ceiling);
}

/// Floods outward from a home polygon, while each polygon has a line or a point near it.
class NearbyCollector {
public:
    NearbyCollector(const Level& level, const Rules& rules, const std::vector<HeightRange>& spans, Index home)
        : level_(level),
          rules_(rules),
          spans_(spans),
          home_index_(home),
          home_(level.polygons[home]),
          reach_(bounds_of(home_.corners).expanded_by(sloped_reach)) {}

    NearbyGeometry collect() && {
        std::vector<Index> reached{home_index_};
        for (Index next = 0; next < count_of(reached); ++next) {
            const Polygon& polygon = level_.polygons[reached[next]];
            const bool sloped = home_.is_sloped() || polygon.is_sloped();
            const bool uses_portals = sloped && rules_.walls_need_portal_path;
            if (!uses_portals && !shares_heights_with_home(reached[next]) && !(next == 0 && sloped)) continue;
            // Marathon examines a polygon only on the way to a new one, so it misses the walls of a dead end and
            // the player bounces along them. Flat ground keeps this quirk, to match recorded runs.
            if (next == 0 || sloped) collect_from(polygon);
            bool is_near = false;
            for (Index i = 0; i < count_of(polygon.edges); ++i) {
                const Edge& edge = polygon.edges[i];
                if (edge.neighbour == none || is_listed(reached, edge.neighbour)) continue;
                if (uses_portals && next > 0 && !faces_home(edge_of(polygon.corners, i))) continue;
                is_near = is_near || collect_from(polygon);
                if (is_near) reached.push_back(edge.neighbour);
            }
        }
        return std::move(found_);
    }

private:
    bool shares_heights_with_home(Index polygon) const {
        return spans_[polygon].low <= spans_[home_index_].high && spans_[polygon].high >= spans_[home_index_].low;
    }

    /// Whether a straight path from the home polygon could leave through an edge. This stops the flood from winding
    /// up every storey of a spiral.
    bool faces_home(const Segment& edge) const {
        return edge.from == edge.to ||
               std::ranges::any_of(home_.corners, [&](Point corner) { return edge.side_of(corner) > 0; });
    }

    /// Returns whether the flood should continue to the polygon's neighbours.
    bool collect_from(const Polygon& polygon) {
        const bool sloped = home_.is_sloped() || polygon.is_sloped();
        bool is_near = false;
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            const Edge& edge = polygon.edges[i];
            if (!reach_.intersects(bounds_of(edge_of(polygon.corners, i)))) continue;
            is_near = is_listed(lines_, edge.line) || add_line(edge.line) || is_near;
            if (is_listed(found_.points, edge.point)) {
                is_near = true;
            } else if (is_near_an_edge(level_.points[edge.point], home_.corners,
                                       sloped ? sloped_reach : wall_clearance)) {
                found_.points.push_back(edge.point);
            }
        }
        found_.has_slopes = found_.has_slopes || sloped;
        return is_near;
    }

    bool add_line(Index index) {
        const Line& line = level_.lines[index];
        const auto is_sloped = [&](Index polygon) {
            return polygon != none && level_.polygons[polygon].is_sloped();
        };
        const bool sloped = home_.is_sloped() || is_sloped(line.polygons[0]) || is_sloped(line.polygons[1]);
        if (!(sloped ? add_sloped_line(index) : add_flat_line(index))) return false;
        lines_.push_back(index);
        found_.has_slopes = found_.has_slopes || sloped;
        return true;
    }

    /// Marathon's rule: add only the face that points at the home polygon's centre, and only if it has a side.
    bool add_flat_line(Index index) {
        const Line& line = level_.lines[index];
        const Segment segment = level_.segment_of(line);
        const auto matters = [&](Index polygon) {
            if (polygon == none) return false;
            return level_.polygons[polygon].type == PolygonType::platform ||
                   spans_[polygon].low > spans_[home_index_].low || spans_[polygon].high < spans_[home_index_].high;
        };
        if (!line.solid && !matters(line.polygons[0]) && !matters(line.polygons[1])) return false;
        if (!is_near_a_corner(segment, home_.corners, wall_clearance)) return false;
        const int face = segment.side_of(centre_of(home_.corners)) > 0 ? 0 : 1;
        if (line.sides[face] != none) add_face(index, face, true);
        return true;
    }

    /// A slope can open a wedge on either face, with or without a side, so the geometry alone decides.
    bool add_sloped_line(Index index) {
        const Line& line = level_.lines[index];
        const Segment segment = level_.segment_of(line);
        if (!is_near_a_corner(segment, home_.corners, sloped_reach) &&
            !is_near_an_edge(segment.from, home_.corners, sloped_reach) &&
            !is_near_an_edge(segment.to, home_.corners, sloped_reach)) {
            return false;
        }
        const auto [right, left] = line.polygons;
        if (!line.solid && !line.follows_platform && right != none && left != none &&
            is_seam(level_.polygons[right], level_.polygons[left], segment)) {
            return true;
        }
        for (const int face : {0, 1}) {
            if (line.polygons[face] != none) add_face(index, face, false);
        }
        return true;
    }

    void add_face(Index index, int face, bool is_flat) {
        const Line& line = level_.lines[index];
        const Segment segment{level_.points[line.points[face]], level_.points[line.points[1 - face]]};
        const Point along = segment.direction();
        if (along == Point{}) return;
        const Point clearance = scaled(Point{-along.y, along.x}, wall_clearance, length_of(along));
        found_.faces.push_back({index, segment, clearance, line.polygons[face], line.polygons[1 - face], is_flat});
    }

    const Level& level_;
    const Rules& rules_;
    const std::vector<HeightRange>& spans_;
    Index home_index_;
    const Polygon& home_;
    /// The bounding box of all that a body in the home polygon can touch.
    Box reach_;
    std::vector<Index> lines_;
    NearbyGeometry found_;
};

/// Each polygon's range from lowest floor to highest ceiling, over all of their movement.
std::vector<HeightRange> height_spans(const Level& level) {
    std::vector<HeightRange> spans;
    spans.reserve(level.polygons.size());
    for (const Polygon& polygon : level.polygons) {
        spans.push_back({polygon.floor.surface.envelope_over(polygon.corners).low,
                         polygon.ceiling.surface.envelope_over(polygon.corners).high});
    }
    for (const Motion& motion : level.motions) {
        for (const MotionTarget& target : motion.targets) {
            for (const Surface& pose : target.poses) {
                if (motion.surface != SurfaceKind::media)
                    spans[target.polygon].include(pose.envelope_over(level.polygons[target.polygon].corners));
            }
        }
    }
    for (const Platform& platform : level.platforms) {
        const Polygon& polygon = level.polygons[platform.polygon];
        HeightRange& span = spans[platform.polygon];
        if (platform.has(PlatformFlag::moves_floor))
            span.low -= to_fine(std::max(polygon.floor.current_flat_height() - platform.floor.low, 0));
        if (platform.has(PlatformFlag::moves_ceiling))
            span.high += to_fine(std::max(platform.ceiling.high - polygon.ceiling.current_flat_height(), 0));
    }
    return spans;
}

}  // namespace

CollisionMap::CollisionMap(const Level& level, const Rules& chosen_rules) : rules(chosen_rules) {
    const auto storage = std::make_shared<std::pair<std::vector<NearbyGeometry>, std::vector<Junction>>>();
    const std::vector<HeightRange> spans = height_spans(level);
    for (Index i = 0; i < count_of(level.polygons); ++i)
        storage->first.push_back(NearbyCollector(level, rules, spans, i).collect());
    surroundings = storage->first;
    junctions = storage->second = find_junctions(level);
    storage_ = storage;
}

}  // namespace talus
