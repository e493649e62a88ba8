#include "GameWorld/Routes/Planner.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace talus {
namespace {

/// A region that the search has reached, and how.
struct Visit {
    Index polygon = none;
    Index region = none;
    Index parent = none;
    /// Of the parent's polygon.
    Gate gate;
    /// The visit before it to another region of the same polygon.
    Index sibling = none;
};

/// Breadth first. The last visit is to the goal, if that can be reached.
std::vector<Visit> search(const Lie& lie, Terrain& terrain, const Visit& start, const Errand& errand,
                          Index goal_region) {
    const auto is_goal = [&](const Visit& visit) {
        return visit.polygon == errand.goal.polygon && (errand.is_to_polygon || visit.region == goal_region);
    };
    std::vector<Visit> visits{start};
    std::vector<Index> latest(lie.level.polygons.size(), none);
    latest[start.polygon] = 0;
    for (Index next = 0; next < count_of(visits) && !is_goal(visits.back()); ++next) {
        const Visit from = visits[next];
        for (const Gate& gate : terrain.gates_of(lie, from.polygon)) {
            const Index neighbour = lie.level.polygons[from.polygon].edges[gate.edge].neighbour;
            Index earlier = latest[neighbour];
            while (earlier != none && visits[earlier].region != gate.far_region) earlier = visits[earlier].sibling;
            const bool leaves_zone =
                errand.goal.polygon == none && lie.level.polygons[neighbour].type == PolygonType::zone_border;
            if (gate.near_region != from.region || earlier != none || leaves_zone) continue;
            if (errand.shuns && neighbour != errand.goal.polygon && errand.shuns(neighbour)) continue;
            if (count_of(visits) >= errand.reach) return visits;

            visits.push_back({neighbour, gate.far_region, next, gate, latest[neighbour]});
            latest[neighbour] = count_of(visits) - 1;
            if (is_goal(visits.back())) break;
        }
    }
    return visits;
}

FinePoint centre_in(const Level& level, Index polygon) {
    return fine_centre_of(level.polygons[polygon].corners);
}

Index nearest_visit(const Level& level, const std::vector<Visit>& visits, const Errand& errand) {
    const auto distance_of = [&](const Visit& visit) {
        const Polygon& polygon = level.polygons[visit.polygon];
        const Point goal = to_units(errand.goal.position);
        Fine least = visit.polygon == errand.goal.polygon ? 0 : std::numeric_limits<Fine>::max();
        for (Index i = 0; i < count_of(polygon.corners); ++i)
            least = std::min(least, length_of(edge_of(polygon.corners, i).nearest_to(goal) - errand.goal.position));
        return least;
    };
    std::pair<Fine, Index> best{std::numeric_limits<Fine>::max(), 0};
    for (Index i = 0; i < count_of(visits); ++i) best = std::min(best, {distance_of(visits[i]), i});
    return best.second;
}

Index wandering_visit(const Level& level, const std::vector<Visit>& visits, const Errand& errand, Random& random) {
    constexpr int tries = 10;
    Index chosen = 0;
    for (int i = 0; i < tries; ++i) {
        chosen = static_cast<Index>(random.up_to(count_of(visits) - 1));
        const FinePoint way = centre_in(level, visits[chosen].polygon) - errand.start.position;
        if (!errand.threat || dot(way, *errand.threat - errand.start.position) < 0) break;
    }
    return chosen;
}

/// One line that a route crosses.
struct Leg {
    Index near = none;
    Index far = none;
    Segment edge;
    Gate gate;
    int place = 0;

    FinePoint point_at(int at) const { return edge.point_at(2 * at + 1, 2 * gate.places); }
};

/// Marathon's monsters cross each line at a random place. Slopes are cut into many more polygons than rooms are, so
/// there that would be a drunkard's walk, and the way is pulled straight.
void straighten(const Level& level, FinePoint start, FinePoint end, std::vector<Leg>& legs) {
    constexpr int passes = 3;
    for (int pass = 0; pass < passes; ++pass) {
        for (Index i = 0; i < count_of(legs); ++i) {
            Leg& leg = legs[i];
            if (!level.polygons[leg.near].is_sloped() && !level.polygons[leg.far].is_sloped()) continue;
            const FinePoint before = i == 0 ? start : legs[i - 1].point_at(legs[i - 1].place);
            const FinePoint after = i + 1 == count_of(legs) ? end : legs[i + 1].point_at(legs[i + 1].place);
            const auto detour = [&](int at) {
                return length_of(leg.point_at(at) - before) + length_of(after - leg.point_at(at));
            };
            // It has one lowest point, so halving finds that.
            leg.place = leg.gate.first;
            for (int last = leg.gate.last; leg.place < last;) {
                const int middle = (leg.place + last) / 2;
                if (detour(middle + 1) < detour(middle)) {
                    leg.place = middle + 1;
                } else {
                    last = middle;
                }
            }
        }
    }
}

std::vector<Leg> legs_to(const Level& level, const std::vector<Visit>& visits, Index last, Random& random) {
    std::vector<Leg> legs;
    for (Index i = last; visits[i].parent != none; i = visits[i].parent) {
        const Gate& gate = visits[i].gate;
        const Index near = visits[visits[i].parent].polygon;
        legs.push_back({near, visits[i].polygon, edge_of(level.polygons[near].corners, gate.edge), gate,
                        gate.first + static_cast<int>(random.up_to(gate.last - gate.first))});
    }
    std::reverse(legs.begin(), legs.end());
    return legs;
}

/// Somewhere in a polygon that keeps off its walls.
FinePoint place_toward(const Level& level, Index polygon, FinePoint wish, Units radius) {
    const Outline corners = level.polygons[polygon].corners;
    const FinePoint centre = fine_centre_of(corners);
    constexpr int parts = 16;
    for (int part = parts; part > 0; --part) {
        const FinePoint place = centre + scaled(wish - centre, part, parts);
        if (contains(corners, to_units(place)) && !is_near_an_edge(to_units(place), corners, radius)) return place;
    }
    return centre;
}

}  // namespace

Planner::Planner(const Level& level, std::span<const Junction> junctions, std::span<const Index> moving) {
    for (const Index polygon : moving) {
        for (const Edge& edge : level.polygons[polygon].edges) {
            const std::vector<Index>& others = junctions[edge.point].polygons;
            unsettled_.insert(unsettled_.end(), others.begin(), others.end());
        }
    }
    std::sort(unsettled_.begin(), unsettled_.end());
    unsettled_.erase(std::unique(unsettled_.begin(), unsettled_.end()), unsettled_.end());
}

Terrain& Planner::terrain_for(const Level& level, const Traveller& traveller) {
    if (std::exchange(has_changed_, false)) {
        for (Terrain& terrain : terrains_) terrain.forget(unsettled_);
    }
    const auto known = std::find_if(terrains_.begin(), terrains_.end(),
                                    [&](const Terrain& t) { return t.traveller() == traveller; });
    return known != terrains_.end() ? *known : terrains_.emplace_back(level, traveller);
}

Route Planner::plan(const Lie& lie, const Traveller& traveller, const Errand& errand, Random& random) {
    const Level& level = lie.level;
    Terrain& terrain = terrain_for(level, traveller);
    const Interior& home = terrain.interior_of(lie, errand.start.polygon);
    const std::optional<FinePoint> foothold = home.nearest_place(level, errand.start.position);
    if (!foothold) return {};

    const bool wanders = errand.goal.polygon == none;
    const Index goal_region =
        wanders ? none : terrain.interior_of(lie, errand.goal.polygon).region_at(level, errand.goal.position);
    const std::vector<Visit> visits =
        search(lie, terrain, {errand.start.polygon, home.region_at(level, *foothold)}, errand, goal_region);
    Route route{{errand.start.polygon}};
    const bool finds_place = visits.back().polygon == errand.goal.polygon && visits.back().region == goal_region;
    route.is_complete =
        wanders || finds_place || (errand.is_to_polygon && visits.back().polygon == errand.goal.polygon);
    Index last = count_of(visits) - 1;
    if (wanders) last = wandering_visit(level, visits, errand, random);
    if (!route.is_complete) last = nearest_visit(level, visits, errand);

    const Index arrival = visits[last].polygon;
    const Outline corners = level.polygons[arrival].corners;
    const FinePoint wish = wanders ? to_fine(corners[random.up_to(count_of(corners) - 1)]) : errand.goal.position;
    const Interior& there = terrain.interior_of(lie, arrival);
    const std::optional<FinePoint> end =
        finds_place ? wish : there.nearest_place(level, place_toward(level, arrival, wish, 2 * traveller.radius));

    std::vector<Leg> legs = legs_to(level, visits, last, random);
    straighten(level, *foothold, end.value_or(wish), legs);
    FinePoint reached = *foothold;
    if (reached != errand.start.position) route.waypoints.push_back({errand.start.polygon, reached});
    const auto go_to = [&](Index polygon, FinePoint place) {
        for (const FinePoint turn : terrain.interior_of(lie, polygon).way_between(level, reached, place))
            route.waypoints.push_back({polygon, turn});
    };
    for (const Leg& leg : legs) {
        go_to(leg.near, beside(level, leg.near, leg.edge, leg.gate.places, leg.place));
        reached = beside(level, leg.far, leg.edge, leg.gate.places, leg.place);
        route.waypoints.push_back({leg.far, reached});
        route.polygons.push_back(leg.far);
    }
    if (end && there.region_at(level, *end) == visits[last].region) go_to(arrival, *end);
    return route;
}

}  // namespace talus
