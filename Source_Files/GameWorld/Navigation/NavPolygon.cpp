#include "GameWorld/Navigation/NavPolygon.h"

#include <algorithm>
#include <cassert>

namespace talus {
namespace {

constexpr Units lattice_spacing = 128;
// A large polygon gets a coarser lattice.
constexpr int max_spokes_per_edge = 32;
constexpr int max_rings = 24;
/// Distance between the samples that test a straight walk.
constexpr Fine test_spacing = to_fine(32);
/// On a curve the grip is cut by this fraction, since the grade changes between samples.
constexpr int curve_grip_margin_divisor = 64;
/// How many of the nearest lattice nodes a point tries to walk to.
constexpr int max_join_attempts = 8;
/// The region of a walkable node before the flood fill reaches it.
constexpr Index unlabelled = -2;

// Upper bounds on rounding errors, for grades up to `max_bounded_grade`.
constexpr Fine height_slack = fine_per_world / 128;
constexpr Fixed grade_slack = fixed_one / 64;

Fixed grip_with_margin(const Polygon& polygon, const NavAgent& agent) {
    return agent.grip - (polygon.floor.surface.is_curved() ? agent.grip / curve_grip_margin_divisor : 0);
}

/// Whether bounds on grade and headroom prove every point walkable, so that no lattice is needed.
bool is_surely_fully_walkable(const Level& level, const Polygon& polygon, const NavAgent& agent) {
    std::vector<FinePoint> corners;
    corners.reserve(polygon.corners.size());
    for (const Point corner : polygon.corners) corners.push_back(to_fine(corner));
    const FinePoint centre = fine_centre_of(polygon.corners);
    const std::int64_t floor_grade = polygon.floor.surface.max_gradient_among(corners) + grade_slack;
    const std::int64_t ceiling_grade = polygon.ceiling.surface.max_gradient_among(corners) + grade_slack;
    const bool has_sure_footing =
        polygon.floor.surface.is_plane()
            ? has_footing(level, polygon, centre, agent)
            : agent.is_airborne || floor_grade <= traction_in(level, polygon, grip_with_margin(polygon, agent));
    if (!has_sure_footing || std::max(floor_grade, ceiling_grade) > max_bounded_grade) return false;

    // Between planes the headroom is least at a corner. Otherwise it shrinks no faster than the two grades.
    const auto has_room_toward = [&](FinePoint corner) {
        const std::int64_t least = polygon.is_planar()
                                       ? polygon.headroom_at(corner)
                                       : polygon.headroom_at(centre) -
                                             (floor_grade + ceiling_grade) * length_of(corner - centre) / fixed_one;
        return least >= to_fine(agent.height) + 2 * height_slack;
    };
    return polygon.type == PolygonType::platform || std::ranges::all_of(corners, has_room_toward);
}

std::int64_t squared_distance(FinePoint a, FinePoint b) {
    return dot(a - b, a - b);
}

}  // namespace

NavPolygon::NavPolygon(const Level& level, Index polygon, const NavAgent& agent)
    : polygon_(polygon), agent_(agent) {
    const Polygon& own = level.polygons[polygon];
    is_fully_walkable_ = own.is_level() ? is_walkable_at(level, {}) : is_surely_fully_walkable(level, own, agent);
    if (is_fully_walkable_) return;
    if (own.is_planar()) {
        has_footing_everywhere_ = has_footing(level, own, fine_centre_of(own.corners), agent);
    } else {
        build_lattice(level);
    }
}

bool NavPolygon::is_walkable_at(const Level& level, FinePoint p) const {
    const Polygon& own = level.polygons[polygon_];
    NavAgent careful = agent_;
    if (!own.floor.surface.is_plane()) careful.grip = grip_with_margin(own, agent_);
    // A platform's headroom is tested at its portals, in each position that it can take.
    return (own.type == PolygonType::platform || own.headroom_at(p) >= to_fine(agent_.height)) &&
           has_footing(level, own, p, careful);
}

void NavPolygon::build_lattice(const Level& level) {
    const Polygon& own = level.polygons[polygon_];
    const FinePoint centre = fine_centre_of(own.corners);
    std::vector<FinePoint> rim;
    Fine longest_spoke = 0;
    for (Index i = 0; i < count_of(own.corners); ++i) {
        const Segment edge = edge_of(own.corners, i);
        const int count = std::clamp(length_of(edge.direction()) / lattice_spacing, 2, max_spokes_per_edge);
        // At half steps, so that no node is on the border between two facets.
        for (int k = 0; k < count; ++k) rim.push_back(edge.point_at(2 * k + 1, 2 * count));
        longest_spoke = std::max(longest_spoke, length_of(to_fine(edge.from) - centre));
    }
    spokes_ = count_of(rim);
    const int rings = std::clamp(to_units(longest_spoke) / lattice_spacing, 3, max_rings);
    for (int ring = 0; ring < rings; ++ring) {
        for (const FinePoint end : rim) {
            const FinePoint place = centre + scaled(end - centre, 2 * ring + 1, 2 * rings);
            nodes_.push_back({place, is_walkable_at(level, place) ? unlabelled : none});
            has_footing_everywhere_ = has_footing_everywhere_ && has_footing(level, own, place, agent_);
        }
    }
    const auto is_walkable_node = [](const Node& node) { return node.region != none; };
    const auto is_walkable_near = [&](FinePoint end) {
        return is_walkable_at(level, end + scaled(centre - end, 1, 256));
    };
    const auto is_corner_walkable = [&](Point corner) { return is_walkable_near(to_fine(corner)); };
    if (std::ranges::all_of(nodes_, is_walkable_node) && std::ranges::all_of(rim, is_walkable_near) &&
        std::ranges::all_of(own.corners, is_corner_walkable)) {
        nodes_ = {};
        return;
    }
    for (Index start = 0, regions = 0; start < count_of(nodes_); ++start) {
        if (nodes_[start].region != unlabelled) continue;
        const std::vector<Index> sources = flood_from(level, start);
        for (Index i = 0; i < count_of(nodes_); ++i) {
            if (sources[i] != none) nodes_[i].region = regions;
        }
        ++regions;
    }
}

std::vector<Index> NavPolygon::flood_from(const Level& level, Index start) const {
    assert(nodes_[start].region != none);
    std::vector<Index> sources(nodes_.size(), none);
    sources[start] = start;
    std::vector<Index> queue{start};
    for (Index next = 0; next < count_of(queue); ++next) {
        const Index node = queue[next];
        const Index ring_start = node - node % spokes_;
        for (const Index other : {node - spokes_, node + spokes_, ring_start + (node + 1) % spokes_,
                                  ring_start + (node + spokes_ - 1) % spokes_}) {
            if (!is_index_of(other, nodes_) || sources[other] != none || nodes_[other].region == none ||
                !is_walkable_at(level, midpoint_of(nodes_[node].place, nodes_[other].place)))
                continue;
            sources[other] = node;
            queue.push_back(other);
        }
    }
    return sources;
}

bool NavPolygon::can_walk_straight(const Level& level, FinePoint from, FinePoint to) const {
    const int tests = length_of(to - from) / test_spacing + 1;
    // A steep facet narrows to a point, so the samples also go to both sides of the line.
    const bool has_facets = level.polygons[polygon_].floor.surface.is_twisted();
    const FinePoint aside = scaled(unit_vector({from.y - to.y, to.x - from.x}), test_spacing, fixed_one);
    for (int i = 1; i <= tests; ++i) {
        const FinePoint p = from + scaled(to - from, i, tests);
        if (!is_walkable_at(level, p)) return false;
        if (has_facets && i > 1 && i < tests &&
            (!is_walkable_at(level, p + aside) || !is_walkable_at(level, p - aside)))
            return false;
    }
    return true;
}

Index NavPolygon::node_for(const Level& level, FinePoint p) const {
    std::vector<std::pair<std::int64_t, Index>> nearest;
    for (Index i = 0; i < count_of(nodes_); ++i) {
        if (nodes_[i].region != none) nearest.emplace_back(squared_distance(p, nodes_[i].place), i);
    }
    const auto last = nearest.begin() + std::min(max_join_attempts, count_of(nearest));
    std::partial_sort(nearest.begin(), last, nearest.end());
    const auto joined = std::find_if(nearest.begin(), last, [&](const auto& node) {
        return can_walk_straight(level, p, nodes_[node.second].place);
    });
    return joined == last ? none : joined->second;
}

Index NavPolygon::region_at(const Level& level, FinePoint p) const {
    if (!is_walkable_at(level, p)) return none;
    if (is_convex()) return 0;
    const Index node = node_for(level, p);
    return node == none ? none : nodes_[node].region;
}

std::optional<FinePoint> NavPolygon::nearest_valid_point(const Level& level, FinePoint p) const {
    if (region_at(level, p) != none) return p;
    std::optional<FinePoint> nearest;
    const auto consider = [&](FinePoint place) {
        if (!nearest || squared_distance(p, place) < squared_distance(p, *nearest)) nearest = place;
    };
    for (const Node& node : nodes_) {
        if (node.region != none) consider(node.place);
    }
    if (!is_convex()) return nearest;

    // Between planes the headroom is greatest at a corner, so searching toward the corners finds any room.
    const Outline corners = level.polygons[polygon_].corners;
    const FinePoint centre = fine_centre_of(corners);
    for (const Point corner : corners) {
        const FinePoint end = to_fine(corner) + scaled(centre - to_fine(corner), 1, 64);
        for (int part = 1; part <= max_rings; ++part) {
            const FinePoint place = p + scaled(end - p, part, max_rings);
            if (is_walkable_at(level, place)) consider(place);
        }
    }
    return nearest;
}

std::vector<FinePoint> NavPolygon::turns_between(const Level& level, FinePoint from, FinePoint to) const {
    if (is_convex() || can_walk_straight(level, from, to)) return {};
    const Index first = node_for(level, from);
    const Index last = node_for(level, to);
    if (first == none || last == none || nodes_[first].region != nodes_[last].region) return {};

    const std::vector<Index> toward_last = flood_from(level, last);
    std::vector<FinePoint> way;
    FinePoint reached = nodes_[first].place;
    // String pulling: adds a turn only when the straight walk to the next node fails.
    const auto extend_to = [&](FinePoint next) {
        if (!can_walk_straight(level, way.empty() ? from : way.back(), next)) way.push_back(reached);
        reached = next;
    };
    for (Index node = first; node != last;) {
        node = toward_last[node];
        assert(node != none);
        extend_to(nodes_[node].place);
    }
    extend_to(to);
    return way;
}

}  // namespace talus
