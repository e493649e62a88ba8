#include "MapEditing/Reachability/Jumps.h"

#include <algorithm>
#include <cmath>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

// In WU.
constexpr double landing_slack = 1.0 / 16;
constexpr double jump_sample_spacing = 0.25;
constexpr double longest_leap = 16;
/// A crest that bends by less than this grade throws nobody far.
constexpr double least_crest = 0.3;
/// In radians, from straight across the edge.
constexpr std::array headings{0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2};

WorldPoint outward_from(const Polygon& polygon, Index edge, double turn) {
    const Point along = edge_of(polygon.corners, edge).direction();
    const double angle = std::atan2(-along.x, along.y) + turn;
    return {std::cos(angle), std::sin(angle)};
}

double climb_along(WorldPoint heading, const HeightSample& sounding) {
    return heading.x * sounding.grade.x + heading.y * sounding.grade.y;
}

/// One leap, in a straight line on the map.
struct Flight {
    const HeightSampler& sampler;
    const WalkGraph& footholds;
    WorldPoint start;
    WorldPoint heading;
    double height = 0;
    double climb = 0;
    /// On the map.
    double speed = 0;
    /// A ledge holds the player for a little way past its edge, and the next lifts them before they get to it.
    double carried = 0;

    WorldPoint place_at(double distance) const {
        return {start.x + heading.x * distance, start.y + heading.y * distance};
    }

    double feet_at(double distance) const {
        const double ticks = std::max(distance - carried, 0.0) / speed;
        return height + climb * speed * ticks - sampler.explorer().gravity * ticks * ticks / 2;
    }

    /// Notes what is below as far as `end`. Returns false if the player has come down, or met a pinch.
    bool cross(Index polygon, double from, double end, std::vector<Index>& landings) {
        const bool is_whole = footholds[footholds.first_in(polygon)].is_whole_polygon;
        const int parts = is_whole ? 1 : static_cast<int>((end - from) / jump_sample_spacing) + 1;
        for (int part = 0; part <= parts; ++part) {
            const double distance = std::lerp(from, end, 1.0 * part / parts);
            const HeightSample here = sampler.at(polygon, place_at(distance));
            const Index below = footholds.near(polygon, place_at(distance));
            if (here.headroom() < sampler.height_in(polygon) || !footholds[below].fits) return false;
            if (part > 0 && feet_at(distance) < here.low - landing_slack) return false;
            landings.push_back(below);
            height -= std::max(feet_at(distance) + sampler.explorer().height - here.ceiling, 0.0);
        }
        return true;
    }

    void fly(Index polygon, std::vector<Index>& landings) {
        const Level& level = sampler.level();
        const FinePoint from = world_to_fine(start);
        const FinePoint to = world_to_fine(place_at(longest_leap));
        double distance = 0;
        // The count stops it circling in a malformed level.
        for (Index entered = 0; entered < count_of(level.polygons); ++entered) {
            const Polygon& own = level.polygons[polygon];
            const Index edge = exit_edge(own, {to_units(from), to_units(to)});
            const SegmentFraction progress =
                edge == none ? whole_segment : crossing_of(edge_of(own.corners, edge), from, to);
            const double end = std::max(longest_leap * static_cast<double>(progress) / whole_segment, distance);
            if (!cross(polygon, distance, end, landings) || edge == none || !is_portal(level, own.edges[edge]))
                return;
            distance = end;
            HeightSample flying = sampler.at(polygon, place_at(distance));
            flying.high = feet_at(distance);
            const Index next = own.edges[edge].neighbour;

            if (footholds.is_slit(polygon, edge) ||
                !sampler.passes(polygon, next, Opening(flying, sampler.at(next, place_at(distance)))))
                return;
            polygon = next;
        }
    }
};

}  // namespace

std::vector<Index> landings_from(const HeightSampler& sampler, const WalkGraph& footholds, Index from,
                                 const Link& link, double speed, bool is_gliding) {
    const Index polygon = footholds[from].polygon;
    const WorldPoint bend{footholds[from].sounding.grade.x - footholds[link.to].sounding.grade.x,
                          footholds[from].sounding.grade.y - footholds[link.to].sounding.grade.y};
    if (!link.tries_leaps || !(link.is_ledge || (is_gliding && std::hypot(bend.x, bend.y) > least_crest)))
        return {};
    const HeightSample brink = sampler.at(polygon, link.at);

    std::vector<Index> landings;
    for (const double turn : headings) {
        const WorldPoint heading = outward_from(sampler.level().polygons[polygon], link.edge, turn);
        const double climb = climb_along(heading, brink);
        // Over a crest that is already falling, a leap ends where the slide would go anyway.
        const bool is_thrown = climb > 0 && climb - climb_along(heading, footholds[link.to].sounding) > least_crest;
        if (!link.is_ledge && !is_thrown) continue;
        Flight flight{.sampler = sampler,
                      .footholds = footholds,
                      .start = link.at,
                      .heading = heading,
                      .height = brink.high,
                      .climb = is_gliding ? climb : 0,
                      .speed = speed / std::sqrt(1 + climb * climb),
                      .carried = link.is_ledge ? 2 * units_to_world(wall_clearance) : 0};
        flight.fly(footholds[link.to].polygon, landings);
    }
    std::sort(landings.begin(), landings.end());
    landings.erase(std::unique(landings.begin(), landings.end()), landings.end());
    return landings;
}

}  // namespace talus
