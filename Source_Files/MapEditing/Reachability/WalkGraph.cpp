#include "MapEditing/Reachability/WalkGraph.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

// In WU.
constexpr double lattice_spacing = 0.25;
constexpr double line_spacing = 0.125;
/// How near the player's centre gets to a wall's end. Walls keep it 0.25 away, but it squeezes by at a run.
constexpr double wall_margin = 0.1875;
constexpr double bracing_distance = 1.0 / 32;
constexpr double min_ledge_height = 1.0 / 16;
/// The floor heights of two nearly coincident points may differ by this much.
constexpr double height_slack = 1.0 / 64;

constexpr int max_lattice_rings = 16;
/// Lattices are coarsened until the level has this many nodes, to bound time and memory. A node on a moving surface
/// counts for more.
constexpr std::int64_t max_nodes = 500'000;
constexpr int samples_per_jump = 4;
constexpr int max_samples_per_line = 48;

bool is_plane(const FloorOrCeiling& part) {
    return part.surface.is_plane() && !part.is_animated;
}

std::vector<bool> points_by_walls(const Level& level) {
    std::vector<bool> found(level.points.size());
    for (const Polygon& polygon : level.polygons) {
        for (const Edge& edge : polygon.edges) {
            if (is_portal(level, edge)) continue;
            for (const Index point : level.lines[edge.line].points) found[point] = true;
        }
    }
    return found;
}

/// A slide keeps its speed across ice, so even level ice needs a lattice.
bool is_icy(const HeightSampler& sampler, Index polygon) {
    return sampler.traction_in(polygon) < 1 && sampler.level().slope_settings.gravity;
}

std::int64_t lattice_cost(const HeightSampler& sampler, const std::vector<int>& rings) {
    std::int64_t cost = 0;
    for (Index i = 0; i < count_of(rings); ++i)
        cost += count_of(sampler.level().polygons[i].corners) * rings[i] * (rings[i] + 1) / 2 *
                sampler.sample_cost(i) / 2;
    return cost;
}

/// The rings of each polygon's lattice; 0 if it needs none.
std::vector<int> lattice_rings(const HeightSampler& sampler) {
    const Level& level = sampler.level();
    std::vector<int> rings(level.polygons.size());
    for (Index i = 0; i < count_of(rings); ++i) {
        const Polygon& polygon = level.polygons[i];
        if (!polygon.is_sloped() && !is_icy(sampler, i)) continue;
        const WorldPoint centre = to_world(fine_centre_of(polygon.corners));
        double radius = 0;
        for (const Point corner : polygon.corners)
            radius = std::max(radius, distance_between(centre, to_world(corner)));
        rings[i] = std::max(static_cast<int>(std::ceil(radius / lattice_spacing)), 2);
    }
    for (int most = max_lattice_rings; most >= 2; --most) {
        for (int& count : rings) count = std::min(count, most);
        if (lattice_cost(sampler, rings) <= max_nodes) break;
    }
    return rings;
}

}  // namespace

WalkGraph::WalkGraph(const HeightSampler& sampler)
    : sampler_(sampler),
      level_(sampler.level()),
      rings_(lattice_rings(sampler)),
      // If even the coarsest lattices cost too much, each line is linked only at its middle.
      samples_per_line_(lattice_cost(sampler, rings_) > max_nodes ? 1 : max_samples_per_line),
      is_by_wall_(points_by_walls(level_)) {
    for (Index polygon = 0; polygon < count_of(level_.polygons); ++polygon) add_polygon(polygon);
    firsts_.push_back(count_of(all_));
    for (WalkNode& node : all_) node.is_braced = node.fits && !node.sample.is_standable && is_braced(node);

    for (Index polygon = 0; polygon < count_of(level_.polygons); ++polygon) {
        link_lattice(polygon);
        for (Index edge = 0; edge < count_of(level_.polygons[polygon].edges); ++edge) link_edge(polygon, edge);
    }
}

void WalkGraph::add_polygon(Index polygon) {
    const Polygon& own = level_.polygons[polygon];
    const Index first = count_of(all_);
    firsts_.push_back(first);
    add_lattice(polygon, rings_[polygon]);
    if (rings_[polygon] == 0 || (!is_icy(sampler_, polygon) && is_uniform(polygon, first))) {
        const bool fits = std::any_of(all_.begin() + first, all_.end(), std::mem_fn(&WalkNode::fits));
        all_.resize(first + 1);
        all_.back().is_whole_polygon = true;
        all_.back().fits = fits;
        rings_[polygon] = 0;
    }
    const double share = area_of(winding_of(own.corners)) / (count_of(all_) - first);
    for (Index i = first; i < count_of(all_); ++i) all_[i].area = share;
}

/// Adds the centre, and then each ring. Points lie on the edges and the spokes, where the creases are.
void WalkGraph::add_lattice(Index polygon, int rings) {
    // Just inside, so that each point is in one polygon.
    constexpr double inside = 1 - 1.0 / 1024;
    const Outline outline = level_.polygons[polygon].corners;
    const WorldPoint centre = to_world(fine_centre_of(outline));
    const double height = sampler_.headroom_needed_in(polygon);
    const auto add = [&](WorldPoint place) {
        const HeightSample sample = sampler_.at(polygon, place);
        all_.push_back({.polygon = polygon, .place = place, .sample = sample, .fits = sample.headroom() >= height});
    };
    add(centre);
    for (int ring = 1; ring <= rings; ++ring) {
        for (int spoke = 0; spoke < ring * count_of(outline); ++spoke) {
            const WorldPoint rim = to_world(edge_of(outline, spoke / ring).point_at(spoke % ring, ring));
            add(point_between(centre, rim, inside * ring / rings));
        }
    }
}

/// Whether the player can stand everywhere, and the part with headroom is connected.
bool WalkGraph::is_uniform(Index polygon, Index first) const {
    const Polygon& own = level_.polygons[polygon];
    const PlayerMetrics& metrics = sampler_.metrics();
    const bool has_convex_room = is_plane(own.floor) && is_plane(own.ceiling) && !metrics.min_sloped_headroom;
    return std::all_of(all_.begin() + first, all_.end(), [&](const WalkNode& point) {
        return point.sample.is_standable && (has_convex_room || point.sample.headroom() >= metrics.height);
    });
}

bool WalkGraph::is_braced(const WalkNode& node) const {
    const WorldPoint grade = node.sample.grade;
    const double steepness = std::hypot(grade.x, grade.y);
    const WorldPoint below{node.place.x - grade.x / steepness * bracing_distance,
                           node.place.y - grade.y / steepness * bracing_distance};
    const Traversal probe = traverse(level_, node.polygon, world_to_fine(node.place), world_to_fine(below));
    return !probe.stayed_inside ||
           node.sample.low - sampler_.at(probe.polygon, below).low < steepness * bracing_distance / 2;
}

Index WalkGraph::lattice_point(Index polygon, int ring, int spoke) const {
    assert(ring >= 0 && ring <= rings_[polygon]);
    const Index corners = count_of(level_.polygons[polygon].corners);
    return firsts_[polygon] + (ring == 0 ? 0 : 1 + corners * ring * (ring - 1) / 2 + spoke % (corners * ring));
}

Index WalkGraph::near(Index polygon, WorldPoint p) const {
    const int rings = rings_[polygon];
    if (rings == 0) return firsts_[polygon];
    const Outline outline = level_.polygons[polygon].corners;
    const FinePoint centre = fine_centre_of(outline);
    const FinePoint offset = world_to_fine(p) - centre;
    for (Index i = 0; i < count_of(outline); ++i) {
        const FinePoint first = to_fine(edge_of(outline, i).from) - centre;
        const FinePoint second = to_fine(edge_of(outline, i).to) - centre;
        const auto whole = static_cast<double>(cross(first, second));
        const auto toward_first = static_cast<double>(cross(offset, second));
        const auto toward_second = static_cast<double>(cross(first, offset));
        const double outward = toward_first + toward_second;
        if (whole <= 0 || toward_first < 0 || toward_second < 0 || outward <= 0) continue;
        const auto ring = static_cast<int>(std::lround(std::min(outward / whole, 1.0) * rings));
        return lattice_point(polygon, ring,
                             i * ring + static_cast<int>(std::lround(toward_second / outward * ring)));
    }
    return firsts_[polygon];
}

Index WalkGraph::nearest_fitting(Index polygon, WorldPoint p) const {
    Index best = none;
    for (Index i = firsts_[polygon]; i < firsts_[polygon + 1]; ++i) {
        if (all_[i].fits &&
            (best == none || distance_between(all_[i].place, p) < distance_between(all_[best].place, p)))
            best = i;
    }
    return best;
}

void WalkGraph::add_link(Index from, WalkLink link) {
    const WalkNode& here = all_[from];
    const WalkNode& there = all_[link.to];
    if (!here.fits || !there.fits) return;
    const auto can_stand = [](const WalkNode& node) { return node.sample.is_standable || node.is_braced; };
    const double max_climb =
        sampler_.traction_in(here.polygon) * link.length + (link.edge == none ? 0 : height_slack);
    link.is_walk =
        (here.sample.is_standable && there.sample.is_standable) ||
        (can_stand(here) && can_stand(there) && std::abs(link.end - link.start - link.step) <= max_climb);
    all_[from].links.reserve(6);  // A lattice point's neighbours.
    all_[from].links.push_back(link);
}

void WalkGraph::link_lattice(Index polygon) {
    const auto join = [&](Index a, Index b) {
        for (const auto& [from, to] : {std::pair{a, b}, std::pair{b, a}}) {
            add_link(from, {.to = to,
                            .at = all_[to].place,
                            .start = all_[from].sample.high,
                            .end = all_[to].sample.low,
                            .length = distance_between(all_[from].place, all_[to].place),
                            .headroom = std::min(all_[from].sample.headroom(), all_[to].sample.headroom())});
        }
    };
    const Index corners = count_of(level_.polygons[polygon].corners);
    for (int ring = 1; ring <= rings_[polygon]; ++ring) {
        for (int spoke = 0; spoke < ring * corners; ++spoke) {
            const Index point = lattice_point(polygon, ring, spoke);
            const int inner = spoke - spoke / ring;
            join(point, lattice_point(polygon, ring, spoke + 1));
            join(point, lattice_point(polygon, ring - 1, inner));
            if (spoke % ring != 0) join(point, lattice_point(polygon, ring - 1, inner - 1));
        }
    }
}

std::pair<double, double> WalkGraph::clear_part(Index polygon, Index edge) const {
    const Polygon& own = level_.polygons[polygon];
    const auto margin_at = [&](Index corner) { return is_by_wall_[own.edges[corner].point] ? wall_margin : 0; };
    return {margin_at(edge), units_to_world(length_of(edge_of(own.corners, edge).direction())) -
                                 margin_at((edge + 1) % count_of(own.edges))};
}

bool WalkGraph::is_too_narrow(Index polygon, Index edge) const {
    const auto [first, last] = clear_part(polygon, edge);
    return last <= first;
}

void WalkGraph::link_edge(Index polygon, Index edge) {
    const Polygon& own = level_.polygons[polygon];
    if (!is_portal(level_, own.edges[edge])) return;
    const WorldPoint from = to_world(edge_of(own.corners, edge).from);
    const WorldPoint to = to_world(edge_of(own.corners, edge).to);
    const auto [first, last] = clear_part(polygon, edge);
    const int places =
        last <= first ? 0 : std::min(static_cast<int>((last - first) / line_spacing), samples_per_line_) | 1;
    for (int i = 0; i < places; ++i) {
        // From the middle outward, so that findings name the most central link.
        const int place = places / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
        const double along = std::lerp(first, last, (place + 0.5) / places) / distance_between(from, to);
        if (link_across(polygon, edge, point_between(from, to, along),
                        (place - places / 2) % samples_per_jump == 0))
            break;
    }
    // The player can climb a tapering step at its low end, even where a wall keeps them a little way off.
    const Index neighbour = own.edges[edge].neighbour;
    for (const auto& [end, clear] : {std::pair{from, first}, std::pair{to, last}}) {
        if (places == 0 || (own.floor.surface.is_level() && level_.polygons[neighbour].floor.surface.is_level()))
            break;
        const WorldPoint at = point_between(from, to, clear / distance_between(from, to));
        const Opening opening(sampler_.at(polygon, at), sampler_.at(neighbour, at));
        if (opening.step > height_slack && opening.headroom >= sampler_.metrics().height)
            link_across(polygon, edge, end, false);
    }
    // The lattice reaches the walls, so steep nodes are linked even there, or a slide would seem to end.
    const bool is_between_walls = first > 0 && last < distance_between(from, to) - wall_margin / 2;
    const int rings = last <= first && is_between_walls ? 0 : rings_[polygon];
    for (int i = 0; i <= rings && rings > 0; ++i) {
        if (!all_[lattice_point(polygon, rings, edge * rings + i)].sample.is_standable)
            link_across(polygon, edge, point_between(from, to, 1.0 * i / rings), false);
    }
}

bool WalkGraph::link_across(Index polygon, Index edge, WorldPoint at, bool tries_jumps) {
    const Index neighbour = level_.polygons[polygon].edges[edge].neighbour;
    const HeightSample inside = sampler_.at(polygon, at);
    const HeightSample beyond = sampler_.at(neighbour, at);
    const Opening opening(inside, beyond);
    if (!sampler_.passes(polygon, neighbour, opening)) return false;
    const bool is_ledge = inside.high - beyond.high > min_ledge_height;
    const Index start = near(polygon, at);
    const Index end = near(neighbour, at);
    const WalkNode& here = all_[start];
    const WalkNode& there = all_[end];
    add_link(start, {.to = end,
                     .edge = edge,
                     .at = at,
                     .start = (here.is_whole_polygon ? inside : here.sample).high,
                     .end = (there.is_whole_polygon ? beyond : there.sample).low,
                     .step = opening.step,
                     .length = distance_between(here.is_whole_polygon ? at : here.place,
                                                there.is_whole_polygon ? at : there.place),
                     .headroom = opening.headroom,
                     .is_ledge = is_ledge,
                     .tries_jumps = tries_jumps});
    // Ledges and pinches need links all along the edge.
    return here.is_whole_polygon && there.is_whole_polygon && !is_ledge &&
           opening.headroom >= sampler_.metrics().height;
}

}  // namespace talus
