// Fits one ramp across the selection, between the surfaces at two of its ends.
#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

#include "Core/Vec3.h"
#include "MapEditing/Shaping/Shaping.h"

namespace talus::editor {
namespace {

constexpr std::size_t max_ramps = 6;
/// Maps are drawn by hand, so a point within this many WU of a line counts as on it.
constexpr double line_tolerance = 1.0 / 32;

struct EndCandidate {
    RampEnd end;
    /// The unit normal that points out of the selection.
    WorldPoint outward;
    // At the middle of its first edge: the height beyond it, and the selection's own height.
    double height = 0;
    double own_height = 0;

    bool shares_a_corner_with(const EndCandidate& other) const {
        return std::ranges::find_first_of(end.corners, other.end.corners, [](const auto& a, const auto& b) {
                   return a.x == b.x && a.y == b.y;
               }) != end.corners.end();
    }
};

/// Whether the polygon beyond an edge has a height to aim for. A shut door's floor does, but its ceiling does not.
bool leads_to(const Level& level, const Edge& edge, SurfaceKind kind) {
    if (edge.neighbour == none) return false;
    const Polygon& beyond = level.polygons[edge.neighbour];
    if (kind == SurfaceKind::media) return beyond.media != none;
    return beyond.headroom_at(fine_centre_of(beyond.corners)) > 0 ||
           (kind == SurfaceKind::floor && beyond.type == PolygonType::platform);
}

void add_candidate(EndCandidate added, std::vector<EndCandidate>& candidates) {
    for (EndCandidate& other : candidates) {
        const glm::dvec3 gap = to_vec3(added.end.corners.front()) - to_vec3(other.end.corners.front());
        const bool runs_on = (other.end.neighbour == none) == (added.end.neighbour == none) &&
                             distance_along(other.outward, added.outward) > 0.99 &&
                             std::abs(distance_along(other.outward, {gap.x, gap.y})) < line_tolerance &&
                             std::abs(other.height - added.height) < line_tolerance;
        if (!runs_on) continue;
        other.end.corners.insert(other.end.corners.end(), added.end.corners.begin(), added.end.corners.end());
        return;
    }
    candidates.push_back(std::move(added));
}

std::vector<EndCandidate> end_candidates_of(const PendingEdit& edit) {
    const SlopedLevel& sloped = edit.sloped();
    std::vector<EndCandidate> candidates;
    for (const PendingEdit::Target& target : edit.targets) {
        const Polygon& polygon = sloped.level().polygons[target.polygon];
        const std::vector<double> own = edit.heights_of(target);
        for (Index i = 0; i < count_of(own); ++i) {
            const std::optional<WorldPoint> way = unit_vector(edge_of(polygon.corners, i));
            if (edit.holds(polygon.edges[i].neighbour) || !way) continue;
            EndCandidate added{.outward = {way->y, -way->x}};
            if (leads_to(sloped.level(), polygon.edges[i], edit.kind()))
                added.end.neighbour = polygon.edges[i].neighbour;
            for (const Index corner : {i, (i + 1) % count_of(own)}) {
                const Point place = polygon.corners[corner];
                const double z = added.end.neighbour == none
                                     ? own[corner]
                                     : sloped.height_at({added.end.neighbour, edit.kind()}, place);
                added.end.corners.push_back({to_world(place).x, to_world(place).y, z});
                added.height += z / 2;
                added.own_height += own[corner] / 2;
            }
            add_candidate(std::move(added), candidates);
        }
    }
    return candidates;
}

/// Solves for corner heights by relaxation: each free corner is the mean of those joined to it, weighted by
/// nearness. So the climb is even along each side, however long that is.
std::map<Point, double> relaxed_heights(const PendingEdit& edit, std::span<const WorldVertex> ends) {
    struct Node {
        double height = 0;
        bool is_fixed = false;
        std::map<const Node*, double> weights;
    };
    std::map<Point, Node> nodes;
    for (const PendingEdit::Target& target : edit.targets) {
        const Outline outline = edit.outline_of(target);
        const std::vector<double> own = edit.heights_of(target);
        for (Index i = 0; i < count_of(outline); ++i) {
            const Segment edge = edge_of(outline, i);
            Node& from = nodes[edge.from];
            Node& to = nodes[edge.to];
            from.height = own[i];
            from.weights[&to] = to.weights[&from] = 1.0 / std::max(length_of(edge.direction()), 1);
        }
    }
    for (const WorldVertex& end : ends) nodes[world_to_units(WorldPoint{end.x, end.y})] = {end.z, true};

    constexpr int max_rounds = 20000;
    constexpr double over_relaxation = 1.7;
    double largest_move = 1;
    for (int round = 0; round < max_rounds && largest_move > 1e-13; ++round) {
        largest_move = 0;
        for (auto& [place, node] : nodes) {
            if (node.is_fixed) continue;
            double pull = 0;
            double total = 0;
            for (const auto& [other, weight] : node.weights) {
                pull += weight * (other->height - node.height);
                total += weight;
            }
            node.height += over_relaxation * pull / total;
            largest_move = std::max(largest_move, std::abs(pull / total));
        }
    }
    // Rounding, far finer than a level stores, makes the file the same on every machine.
    constexpr double million = 1e6;
    std::map<Point, double> heights;
    for (const auto& [place, node] : nodes)
        heights[place] = node.is_fixed ? node.height : std::round(node.height * million) / million;
    return heights;
}

}  // namespace

std::vector<Ramp> ramps_across(const PendingEdit& edit, double facing) {
    const std::vector<EndCandidate> candidates = end_candidates_of(edit);
    double own_range = line_tolerance;
    double range = line_tolerance;
    for (const EndCandidate& a : candidates) {
        for (const EndCandidate& b : candidates) {
            own_range = std::max(own_range, b.own_height - a.own_height);
            range = std::max(range, b.height - a.height);
        }
    }
    const WorldPoint ahead = unit_vector(facing);
    std::multimap<double, std::pair<const EndCandidate*, const EndCandidate*>, std::greater<>> ranked;
    for (const EndCandidate& low : candidates) {
        for (const EndCandidate& high : candidates) {
            const int openings = (low.end.neighbour != none ? 1 : 0) + (high.end.neighbour != none ? 1 : 0);
            if (high.height - low.height < vertex_tolerance || low.shares_a_corner_with(high)) continue;
            // The terms, heaviest first: ends that are openings, climbing existing steps, ends that face apart, the
            // rise, and alignment with the view.
            const double score = 25 * openings + 20 * (high.own_height - low.own_height) / own_range -
                                 15 * distance_along(low.outward, high.outward) +
                                 5 * (high.height - low.height) / range +
                                 4 * std::abs(distance_along(ahead, high.outward));
            ranked.emplace(score, std::pair(&low, &high));
            if (ranked.size() > max_ramps) ranked.erase(std::prev(ranked.end()));
        }
    }
    std::vector<Ramp> ramps;
    ramps.reserve(ranked.size());
    for (const auto& [score, ends] : ranked) ramps.push_back({ends.first->end, ends.second->end});
    return ramps;
}

void make_ramp(PendingEdit& edit, const Ramp& ramp) {
    std::vector<WorldVertex> ends = ramp.low.corners;
    ends.insert(ends.end(), ramp.high.corners.begin(), ramp.high.corners.end());
    if (fit_one_plane(ends)) {
        const Equation plane = plane_through(ends);
        const auto [lowest, highest] = std::ranges::minmax_element(ends, {}, &WorldVertex::z);
        const double middle = (lowest->z + highest->z) / 2;
        const double reach = (highest->z - lowest->z) / 2 + line_tolerance;
        if (std::ranges::all_of(edit.corners(),
                                [&](Point c) { return std::abs(plane.at(to_world(c)) - middle) <= reach; })) {
            for (PendingEdit::Target& target : edit.targets) edit.set_equation(target, plane);
            return;
        }
    }
    const std::map<Point, double> even = relaxed_heights(edit, ends);
    for (PendingEdit::Target& target : edit.targets) {
        std::vector<double> heights;
        for (const Point corner : edit.outline_of(target)) heights.push_back(even.at(corner));
        edit.set_heights(target, heights);
    }
}

}  // namespace talus::editor
