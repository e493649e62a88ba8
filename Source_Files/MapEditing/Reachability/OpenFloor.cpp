// Finds the wide, easy floor on which the walk graph can be trusted.
#include "MapEditing/Reachability/WalkGraph.h"

#include <algorithm>

#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Geometry/Graph.h"

namespace talus {
namespace {

// In WU.
constexpr double headroom_margin = 1.0 / 8;
constexpr double highest_easy_step = 0.3;

bool is_clear_node(const HeightSampler& sampler, const WalkGraph& graph, const WalkNode& node) {
    if (!node.fits || !node.sample.is_standable) return false;
    if (node.is_whole_polygon) return true;
    return node.sample.headroom() >= sampler.metrics().height + headroom_margin &&
           std::ranges::all_of(node.links,
                               [&](const WalkLink& link) { return graph[link.to].sample.is_standable; });
}

/// Whether a link is easy in both directions, in every pose of a moving surface.
bool is_easy_link(const HeightSampler& sampler, const WalkNode& from, const WalkLink& link) {
    if (link.edge == none) return true;
    const Polygon& polygon = sampler.level().polygons[from.polygon];
    const HeightSample near = sampler.at(from.polygon, link.at);
    const HeightSample far = sampler.at(polygon.edges[link.edge].neighbour, link.at);
    const double step = std::max(far.high - near.low, near.high - far.low);
    const double headroom = std::min(near.lowest_ceiling, far.lowest_ceiling) - std::max(near.high, far.high);
    if (step > highest_easy_step || headroom < sampler.metrics().height + headroom_margin) return false;
    // Where the floors do not meet, the corners at the ends of the line may stand in the way.
    const Segment edge = edge_of(polygon.corners, link.edge);
    const Point at = world_to_units(link.at);
    return step <= fine_to_world(seam_tolerance) ||
           (is_longer_than(at - edge.from, wall_clearance) && is_longer_than(at - edge.to, wall_clearance));
}

}  // namespace

std::vector<bool> open_floor_nodes(const HeightSampler& sampler, const WalkGraph& graph) {
    std::vector<bool> is_seen;
    for (const WalkNode& node : graph.all()) is_seen.push_back(!is_clear_node(sampler, graph, node));
    std::vector<bool> is_open(is_seen.size());
    for (Index first = 0; first < count_of(is_seen); ++first) {
        double area = 0;
        const std::vector<Index> members = flood_fill(first, is_seen, [&](Index node, const auto& enter) {
            area += graph[node].area;
            for (const WalkLink& link : graph[node].links) {
                if (!is_seen[link.to] && is_easy_link(sampler, graph[node], link)) enter(link.to);
            }
        });
        for (const Index member : members) is_open[member] = area >= min_open_area;
    }
    return is_open;
}

}  // namespace talus
