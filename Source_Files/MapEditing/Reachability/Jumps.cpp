// Where the player lands after running or sliding off a ledge or a crest.
#include "MapEditing/Reachability/WalkGraph.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"
#include "MapEditing/Geometry/Graph.h"

namespace talus {
namespace {

// In WU.
constexpr double landing_slack = 1.0 / 16;
constexpr double jump_sample_spacing = 0.25;
constexpr double longest_jump = 16;
/// A crest whose grade changes by less than this launches no jump.
constexpr double min_crest_bend = 0.3;
/// In radians, from straight across the edge.
constexpr std::array headings{0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2};

WorldPoint outward_from(const Polygon& polygon, Index edge, double turn) {
    const Point along = edge_of(polygon.corners, edge).direction();
    const double angle = std::atan2(-along.x, along.y) + turn;
    return {std::cos(angle), std::sin(angle)};
}

double climb_along(WorldPoint heading, const HeightSample& sample) {
    return heading.x * sample.grade.x + heading.y * sample.grade.y;
}

/// One jump, along a straight line on the map.
struct JumpArc {
    const HeightSampler& sampler;
    const WalkGraph& graph;
    WorldPoint start;
    WorldPoint heading;
    double height = 0;
    double climb = 0;
    /// Horizontal speed.
    double speed = 0;
    /// Distance with no fall: a body is supported a little past one ledge, and a little before the next.
    double carried = 0;

    WorldPoint place_at(double distance) const {
        return {start.x + heading.x * distance, start.y + heading.y * distance};
    }

    double feet_at(double distance) const {
        const double ticks = std::max(distance - carried, 0.0) / speed;
        return height + climb * speed * ticks - sampler.metrics().gravity * ticks * ticks / 2;
    }

    /// Adds the nodes below the arc as far as `end`. Returns false if the player lands or runs out of headroom.
    bool cross(Index polygon, double from, double end, std::vector<Index>& landings) {
        const bool is_whole = graph[graph.first_in(polygon)].is_whole_polygon;
        const int parts = is_whole ? 1 : static_cast<int>((end - from) / jump_sample_spacing) + 1;
        for (int part = 0; part <= parts; ++part) {
            const double distance = std::lerp(from, end, 1.0 * part / parts);
            const HeightSample here = sampler.at(polygon, place_at(distance));
            const Index below = graph.near(polygon, place_at(distance));
            if (here.headroom() < sampler.headroom_needed_in(polygon) || !graph[below].fits) return false;
            if (part > 0 && feet_at(distance) < here.low - landing_slack) return false;
            landings.push_back(below);
            height -= std::max(feet_at(distance) + sampler.metrics().height - here.ceiling, 0.0);
        }
        return true;
    }

    void fly(Index first, std::vector<Index>& landings) {
        const Level& level = sampler.level();
        const FinePoint from = world_to_fine(start);
        const FinePoint to = world_to_fine(place_at(longest_jump));
        double distance = 0;
        walk_line(level, first, {to_units(from), to_units(to)}, [&](Index polygon, Index edge) {
            const Polygon& own = level.polygons[polygon];
            const SegmentFraction progress =
                edge == none ? whole_segment : crossing_of(edge_of(own.corners, edge), from, to);
            const double end = std::max(longest_jump * static_cast<double>(progress) / whole_segment, distance);
            if (!cross(polygon, distance, end, landings) || edge == none || !is_portal(level, own.edges[edge]))
                return false;
            distance = end;
            HeightSample flying = sampler.at(polygon, place_at(distance));
            flying.high = feet_at(distance);
            const Index next = own.edges[edge].neighbour;
            return !graph.is_too_narrow(polygon, edge) &&
                   sampler.passes(polygon, next, Opening(flying, sampler.at(next, place_at(distance))));
        });
    }
};

}  // namespace

std::vector<Index> jump_landings(const HeightSampler& sampler, const WalkGraph& graph, Index from,
                                 const WalkLink& link, double speed, bool is_gliding) {
    assert(link.tries_jumps && link.edge != none && speed > 0);
    const Index polygon = graph[from].polygon;
    const WorldPoint bend{graph[from].sample.grade.x - graph[link.to].sample.grade.x,
                          graph[from].sample.grade.y - graph[link.to].sample.grade.y};
    if (!link.is_ledge && !(is_gliding && std::hypot(bend.x, bend.y) > min_crest_bend)) return {};
    const HeightSample takeoff = sampler.at(polygon, link.at);

    std::vector<Index> landings;
    for (const double turn : headings) {
        const WorldPoint heading = outward_from(sampler.level().polygons[polygon], link.edge, turn);
        const double climb = climb_along(heading, takeoff);
        // A jump from a crest that is already falling lands where the slide would go anyway.
        const bool is_thrown = climb > 0 && climb - climb_along(heading, graph[link.to].sample) > min_crest_bend;
        if (!link.is_ledge && !is_thrown) continue;
        JumpArc arc{.sampler = sampler,
                    .graph = graph,
                    .start = link.at,
                    .heading = heading,
                    .height = takeoff.high,
                    .climb = is_gliding ? climb : 0,
                    .speed = speed / std::sqrt(1 + climb * climb),
                    .carried = link.is_ledge ? 2 * units_to_world(wall_clearance) : 0};
        arc.fly(graph[link.to].polygon, landings);
    }
    sort_unique(landings);
    return landings;
}

}  // namespace talus
