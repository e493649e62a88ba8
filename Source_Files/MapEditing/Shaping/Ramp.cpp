#include "MapEditing/Shaping/Ramp.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

#include "MapEditing/Shaping/Shaping.h"
#include "Render/Scene/Camera.h"

namespace talus::editor {
namespace {

constexpr std::size_t most_ramps = 6;
/// Real maps are drawn by hand, so this near to a line, in WU, is on it.
constexpr double straightness = 1.0 / 32;

struct Candidate {
    RampEnd end;
    /// Level, and 1 long.
    WorldVertex outward;
    // Of its first edge: the height beyond it, and the selection's own.
    double height = 0;
    double own_height = 0;

    bool shares_a_corner_with(const Candidate& other) const {
        return std::find_first_of(
                   end.corners.begin(), end.corners.end(), other.end.corners.begin(), other.end.corners.end(),
                   [](const auto& a, const auto& b) { return a.x == b.x && a.y == b.y; }) != end.corners.end();
    }
};

/// A shut door leads somewhere, but its ceiling is no height to aim for.
bool leads_to(const Level& level, const Edge& edge, SurfaceKind kind) {
    if (edge.neighbour == none) return false;
    const Polygon& beyond = level.polygons[edge.neighbour];
    if (kind == SurfaceKind::media) return beyond.media != none;
    return beyond.headroom_at(fine_centre_of(beyond.corners)) > 0 ||
           (kind == SurfaceKind::floor && beyond.type == PolygonType::platform);
}

void add_candidate(Candidate added, std::vector<Candidate>& candidates) {
    for (Candidate& other : candidates) {
        const bool runs_on =
            (other.end.neighbour == none) == (added.end.neighbour == none) &&
            dot(other.outward, added.outward) > 0.99 &&
            std::abs(dot(added.end.corners.front() - other.end.corners.front(), other.outward)) < straightness &&
            std::abs(other.height - added.height) < straightness;
        if (!runs_on) continue;
        other.end.corners.insert(other.end.corners.end(), added.end.corners.begin(), added.end.corners.end());
        return;
    }
    candidates.push_back(std::move(added));
}

std::vector<Candidate> candidates_of(const PendingEdit& sketch) {
    const SlopedLevel& sloped = sketch.sloped();
    std::vector<Candidate> candidates;
    for (const PendingEdit::Target& piece : sketch.pieces) {
        const Polygon& polygon = sloped.level().polygons[piece.polygon];
        const std::vector<double> own = sketch.heights_of(piece);
        for (Index i = 0; i < count_of(own); ++i) {
            const WorldPoint way = to_world(edge_of(polygon.corners, i).direction());
            const double length = std::hypot(way.x, way.y);
            if (sketch.holds(polygon.edges[i].neighbour) || length == 0) continue;
            Candidate added{.outward = {way.y / length, -way.x / length, 0}};
            if (leads_to(sloped.level(), polygon.edges[i], sketch.kind()))
                added.end.neighbour = polygon.edges[i].neighbour;
            for (const Index corner : {i, (i + 1) % count_of(own)}) {
                const Point place = polygon.corners[corner];
                const double z = added.end.neighbour == none
                                     ? own[corner]
                                     : sloped.height_at({added.end.neighbour, sketch.kind()}, place);
                added.end.corners.push_back({to_world(place).x, to_world(place).y, z});
                added.height += z / 2;
                added.own_height += own[corner] / 2;
            }
            add_candidate(std::move(added), candidates);
        }
    }
    return candidates;
}

/// Each corner is at the mean of those that it is joined to, the nearer counting for more. So the climb is even
/// along each side, however long that is.
std::map<Point, double> even_heights(const PendingEdit& sketch, std::span<const WorldVertex> ends) {
    struct Node {
        double height = 0;
        bool is_fixed = false;
        std::map<const Node*, double> weights;
    };
    std::map<Point, Node> nodes;
    for (const PendingEdit::Target& piece : sketch.pieces) {
        const Outline outline = sketch.outline_of(piece);
        const std::vector<double> own = sketch.heights_of(piece);
        for (Index i = 0; i < count_of(outline); ++i) {
            const Segment edge = edge_of(outline, i);
            Node& from = nodes[edge.from];
            Node& to = nodes[edge.to];
            from.height = own[i];
            from.weights[&to] = to.weights[&from] = 1.0 / std::max(length_of(edge.direction()), 1);
        }
    }
    for (const WorldVertex& end : ends) nodes[world_to_units(WorldPoint{end.x, end.y})] = {end.z, true};

    constexpr int most_rounds = 20000;
    constexpr double overshoot = 1.7;
    double largest_move = 1;
    for (int round = 0; round < most_rounds && largest_move > 1e-13; ++round) {
        largest_move = 0;
        for (auto& [place, node] : nodes) {
            if (node.is_fixed) continue;
            double pull = 0;
            double total = 0;
            for (const auto& [other, weight] : node.weights) {
                pull += weight * (other->height - node.height);
                total += weight;
            }
            node.height += overshoot * pull / total;
            largest_move = std::max(largest_move, std::abs(pull / total));
        }
    }
    // Far finer than a level keeps, and it makes the file the same on every machine.
    constexpr double million = 1e6;
    std::map<Point, double> heights;
    for (const auto& [place, node] : nodes)
        heights[place] = node.is_fixed ? node.height : std::round(node.height * million) / million;
    return heights;
}

}  // namespace

std::vector<Ramp> ramps_across(const PendingEdit& sketch, double facing) {
    const std::vector<Candidate> candidates = candidates_of(sketch);
    double own_range = straightness;
    double range = straightness;
    for (const Candidate& a : candidates) {
        for (const Candidate& b : candidates) {
            own_range = std::max(own_range, b.own_height - a.own_height);
            range = std::max(range, b.height - a.height);
        }
    }
    const WorldVertex ahead{unit_toward(facing).x, unit_toward(facing).y, 0};
    std::multimap<double, std::pair<const Candidate*, const Candidate*>, std::greater<>> ranked;
    for (const Candidate& low : candidates) {
        for (const Candidate& high : candidates) {
            const int openings = (low.end.neighbour != none ? 1 : 0) + (high.end.neighbour != none ? 1 : 0);
            if (high.height - low.height < vertex_tolerance || low.shares_a_corner_with(high)) continue;
            // In order of weight: openings, climbing any steps, ends that face apart, the rise, and the view.
            const double merit = 25 * openings + 20 * (high.own_height - low.own_height) / own_range -
                                 15 * dot(low.outward, high.outward) + 5 * (high.height - low.height) / range +
                                 4 * std::abs(dot(ahead, high.outward));
            ranked.emplace(merit, std::pair(&low, &high));
            if (ranked.size() > most_ramps) ranked.erase(std::prev(ranked.end()));
        }
    }
    std::vector<Ramp> ramps;
    ramps.reserve(ranked.size());
    for (const auto& [merit, ends] : ranked) ramps.push_back({ends.first->end, ends.second->end});
    return ramps;
}

void make_ramp(PendingEdit& sketch, const Ramp& ramp) {
    std::vector<WorldVertex> ends = ramp.low.corners;
    ends.insert(ends.end(), ramp.high.corners.begin(), ramp.high.corners.end());
    if (fit_one_plane(ends)) {
        const Equation plane = plane_through(ends);
        const auto [lowest, highest] =
            std::minmax_element(ends.begin(), ends.end(), [](const auto& a, const auto& b) { return a.z < b.z; });
        const double middle = (lowest->z + highest->z) / 2;
        const double reach = (highest->z - lowest->z) / 2 + straightness;
        const std::vector<Point> corners = sketch.corners();
        if (std::all_of(corners.begin(), corners.end(),
                        [&](Point c) { return std::abs(plane.at(to_world(c)) - middle) <= reach; })) {
            for (PendingEdit::Target& piece : sketch.pieces) sketch.set_equation(piece, plane);
            return;
        }
    }
    const std::map<Point, double> even = even_heights(sketch, ends);
    for (PendingEdit::Target& piece : sketch.pieces) {
        std::vector<double> heights;
        for (const Point corner : sketch.outline_of(piece)) heights.push_back(even.at(corner));
        sketch.set_heights(piece, heights);
    }
}

}  // namespace talus::editor
