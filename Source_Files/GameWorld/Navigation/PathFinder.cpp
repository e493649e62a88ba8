#include "GameWorld/Navigation/PathFinder.h"

#include <algorithm>
#include <cstdlib>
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
    const NavPortal* gate = nullptr;
    /// The visit before it to another region of the same polygon.
    Index sibling = none;
    /// How many lines are crossed on the way.
    int depth = 0;
};

/// Breadth first.
class Search {
public:
    Search(const NavContext& lie, NavGraph& terrain, const PathQuery& query, Index goal_region)
        : lie_(lie),
          terrain_(terrain),
          errand_(query),
          goal_region_(goal_region),
          latest_(lie.level.polygons.size(), none) {}

    /// The last visit is to the goal, if that can be reached.
    std::vector<Visit> run(const Visit& start) && {
        constexpr int usual_visits = 256;
        visits_.reserve(usual_visits);
        visit(start);
        for (Index next = 0; next < count_of(visits_) && !is_over_; ++next) {
            Index edge = 0;
            for (const Edge& way : lie_.level.polygons[visits_[next].polygon].edges) {
                if (way.neighbour != none && latest_[way.neighbour] != exhausted && !is_over_ &&
                    may_enter(way.neighbour))
                    cross(next, edge, way.neighbour);
                ++edge;
            }
        }
        return std::move(visits_);
    }

private:
    /// Of a polygon whose only region has been visited. Most lines lead to one, and their gates are never needed.
    static constexpr Index exhausted = -2;

    bool may_enter(Index polygon) const {
        if (errand_.goal.polygon == none && lie_.level.polygons[polygon].type == PolygonType::zone_border)
            return false;
        return !errand_.avoids || polygon == errand_.goal.polygon || !errand_.avoids(polygon);
    }

    bool has_visited(Index polygon, Index region) const {
        Index earlier = latest_[polygon];
        while (earlier >= 0 && visits_[earlier].region != region) earlier = visits_[earlier].sibling;
        return earlier != none;
    }

    void cross(Index from, Index edge, Index neighbour) {
        for (const NavPortal& gate : terrain_.gates_in(lie_, visits_[from].polygon, edge)) {
            if (gate.near_region != visits_[from].region || has_visited(neighbour, gate.far_region)) continue;
            is_over_ = is_over_ || count_of(visits_) >= errand_.search_limit;
            if (!is_over_)
                visit({neighbour, gate.far_region, from, &gate, latest_[neighbour], visits_[from].depth + 1});
        }
    }

    void visit(const Visit& next) {
        latest_[next.polygon] =
            terrain_.nav_polygon(lie_, next.polygon).is_convex() ? exhausted : count_of(visits_);
        visits_.push_back(next);
        is_over_ =
            next.polygon == errand_.goal.polygon && (errand_.stops_at_goal_polygon || next.region == goal_region_);
    }

    const NavContext& lie_;
    NavGraph& terrain_;
    const PathQuery& errand_;
    Index goal_region_;
    std::vector<Visit> visits_;
    /// The last visit to each polygon.
    std::vector<Index> latest_;
    bool is_over_ = false;
};

FinePoint centre_in(const Level& level, Index polygon) {
    return fine_centre_of(level.polygons[polygon].corners);
}

Fine distance_to(const Level& level, Index polygon, const Waypoint& goal) {
    if (polygon == goal.polygon) return 0;
    const Outline corners = level.polygons[polygon].corners;
    Fine least = std::numeric_limits<Fine>::max();
    for (Index i = 0; i < count_of(corners); ++i)
        least = std::min(least, length_of(edge_of(corners, i).nearest_to(to_units(goal.position)) - goal.position));
    return least;
}

/// Of equals, the first. `bounds` has each polygon's box, which is no farther off than the polygon.
Index nearest_visit(const Level& level, std::span<const Box> bounds, const std::vector<Visit>& visits,
                    const Waypoint& goal) {
    std::pair<Fine, Index> best{std::numeric_limits<Fine>::max(), 0};
    // The last visits are the likeliest, and a near one rules out most others.
    for (Index i = count_of(visits) - 1; i >= 0; --i) {
        const Index polygon = visits[i].polygon;
        const FinePoint low = to_fine(bounds[polygon].low) - goal.position;
        const FinePoint high = to_fine(bounds[polygon].high) - goal.position;
        const FinePoint gap{std::max(std::max(low.x, -high.x), 0), std::max(std::max(low.y, -high.y), 0)};
        if (polygon == goal.polygon || !is_longer_than(gap, best.first))
            best = std::min(best, {distance_to(level, polygon, goal), i});
    }
    return best.second;
}

Index wandering_visit(const Level& level, const std::vector<Visit>& visits, const PathQuery& query,
                      Random& random) {
    constexpr int tries = 10;
    Index chosen = 0;
    for (int i = 0; i < tries; ++i) {
        chosen = static_cast<Index>(random.up_to(count_of(visits) - 1));
        const FinePoint way = centre_in(level, visits[chosen].polygon) - query.start.position;
        if (!query.threat || dot(way, *query.threat - query.start.position) < 0) break;
    }
    return chosen;
}

/// One line that a route crosses.
struct Leg {
    Index near = none;
    Index far = none;
    Segment edge;
    NavPortal gate;
    int place = 0;
    FinePoint point;
    std::optional<std::pair<FinePoint, FinePoint>> straightened_between;

    FinePoint point_at(int at) const { return edge.point_at(2 * at + 1, 2 * gate.places); }
    void cross_at(int at) {
        place = at;
        point = point_at(at);
    }
};

/// About where a ray from one point to the other would pass through the line, or bounce off it.
int likely_place(const Leg& leg, Point before, Point after) {
    const auto along = [&](Point p) { return static_cast<double>(dot(leg.edge.direction(), p - leg.edge.from)); };
    const auto off = [&](Point p) { return static_cast<double>(std::abs(leg.edge.side_of(p)) + 1); };
    const double share = (along(before) * off(after) + along(after) * off(before)) /
                         ((off(before) + off(after)) * (along(leg.edge.to) + 1));
    return static_cast<int>(std::clamp<double>(share * leg.gate.places, leg.gate.first, leg.gate.last));
}

/// The detour has one lowest point, so halving finds that. The guess only saves steps, and never changes the
/// answer.
int shortest_place(const Leg& leg, FinePoint before, FinePoint after) {
    // Rounding moves the change from one place to the next by less than half of this.
    constexpr Fine sure_change = 16;
    const auto detour = [&](int at) {
        const FinePoint crossing = leg.point_at(at);
        return length_of(crossing - before) + length_of(after - crossing);
    };
    const int guess = likely_place(leg, to_units(before), to_units(after));
    const Fine surely_longer = detour(guess) + sure_change;
    const bool falls_to_guess = guess == leg.gate.first || detour(guess - 1) >= surely_longer;
    const bool rises_from_guess = guess == leg.gate.last || detour(guess + 1) >= surely_longer;
    if (falls_to_guess && rises_from_guess) return guess;

    int first = leg.gate.first;
    for (int last = leg.gate.last; first < last;) {
        const int middle = (first + last) / 2;
        const bool is_known = middle < guess ? falls_to_guess : rises_from_guess;
        if (is_known ? middle < guess : detour(middle + 1) < detour(middle)) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    return first;
}

/// Marathon's monsters cross each line at a random place. Slopes are cut into many more polygons than rooms are, so
/// there that would be a drunkard's walk, and the way is pulled straight.
void straighten(const Level& level, FinePoint start, FinePoint end, std::vector<Leg>& legs) {
    constexpr int passes = 3;
    for (int pass = 0; pass < passes; ++pass) {
        for (Index i = 0; i < count_of(legs); ++i) {
            Leg& leg = legs[i];
            if (!level.polygons[leg.near].is_sloped() && !level.polygons[leg.far].is_sloped()) continue;
            const std::pair ends{i == 0 ? start : legs[i - 1].point,
                                 i + 1 == count_of(legs) ? end : legs[i + 1].point};
            if (std::exchange(leg.straightened_between, ends) != ends)
                leg.cross_at(shortest_place(leg, ends.first, ends.second));
        }
    }
}

std::vector<Leg> legs_to(const Level& level, const std::vector<Visit>& visits, Index last, Random& random) {
    std::vector<Leg> legs;
    legs.reserve(visits[last].depth);
    for (Index i = last; visits[i].parent != none; i = visits[i].parent) {
        const NavPortal& gate = *visits[i].gate;
        const Index near = visits[visits[i].parent].polygon;
        legs.push_back({near, visits[i].polygon, edge_of(level.polygons[near].corners, gate.edge), gate});
        legs.back().cross_at(gate.first + static_cast<int>(random.up_to(gate.last - gate.first)));
    }
    std::reverse(legs.begin(), legs.end());
    return legs;
}

/// Somewhere in a polygon that keeps off its walls.
FinePoint place_toward(const Level& level, Index polygon, FinePoint wish, Units radius) {
    const Outline corners = level.polygons[polygon].corners;
    const FinePoint centre = fine_centre_of(corners);
    // A place in the polygon is no farther from its edges than from the sides of its box.
    const Box roomy = bounds_of(corners).expanded_by(-std::max(radius - 2, 0));
    constexpr int parts = 16;
    for (int part = parts; part > 0; --part) {
        const FinePoint place = centre + scaled(wish - centre, part, parts);
        const Point p = to_units(place);
        if (roomy.intersects({p, p}) && contains(corners, p) && !is_near_an_edge(p, corners, radius)) return place;
    }
    return centre;
}

}  // namespace

PathFinder::PathFinder(const Level& level, std::span<const Junction> junctions, std::span<const Index> moving)
    : last_changes_(level.polygons.size()) {
    for (const Polygon& polygon : level.polygons) bounds_.push_back(bounds_of(polygon.corners));
    for (const Index polygon : moving) {
        std::vector<Index> around;
        for (const Edge& edge : level.polygons[polygon].edges) {
            const std::vector<Index>& others = junctions[edge.point].polygons;
            around.insert(around.end(), others.begin(), others.end());
        }
        std::sort(around.begin(), around.end());
        around.erase(std::unique(around.begin(), around.end()), around.end());
        const Index platform = platform_in(level, polygon);
        movers_.push_back(
            {polygon, std::move(around), platform != none && level.platforms[platform].has(PlatformFlag::floods)});
    }
}

void PathFinder::forget_changes(Knowledge& knowledge) const {
    const std::int64_t known = std::exchange(knowledge.changes, changes_);
    if (known == changes_) return;
    const auto has_changed = [&](const Mover& mover) { return last_changes_[mover.polygon] > known; };
    const bool has_flood_changed = std::any_of(
        movers_.begin(), movers_.end(), [&](const Mover& mover) { return mover.floods && has_changed(mover); });
    for (const Mover& mover : movers_) {
        if (!has_changed(mover) && !(mover.floods && has_flood_changed)) continue;
        knowledge.terrain.forget_interior(mover.polygon);
        for (const Index polygon : mover.around) knowledge.terrain.forget_gates(polygon);
    }
}

NavGraph& PathFinder::terrain_for(const Level& level, const NavAgent& agent) {
    auto known = std::find_if(knowledge_.begin(), knowledge_.end(),
                              [&](const Knowledge& k) { return k.terrain.agent() == agent; });
    if (known == knowledge_.end()) known = knowledge_.insert(known, {NavGraph(level, agent), changes_});
    forget_changes(*known);
    return known->terrain;
}

NavPath PathFinder::find_path(const NavContext& lie, const NavAgent& agent, const PathQuery& query,
                              Random& random) {
    const Level& level = lie.level;
    NavGraph& terrain = terrain_for(level, agent);
    const NavPolygon& home = terrain.nav_polygon(lie, query.start.polygon);
    const std::optional<FinePoint> foothold = home.nearest_valid_point(level, query.start.position);
    if (!foothold) return {};

    const bool wanders = query.goal.polygon == none;
    const Index goal_region =
        wanders ? none : terrain.nav_polygon(lie, query.goal.polygon).region_at(level, query.goal.position);
    const std::vector<Visit> visits =
        Search(lie, terrain, query, goal_region).run({query.start.polygon, home.region_at(level, *foothold)});
    NavPath route{{query.start.polygon}};
    const bool finds_place = visits.back().polygon == query.goal.polygon && visits.back().region == goal_region;
    route.is_complete =
        wanders || finds_place || (query.stops_at_goal_polygon && visits.back().polygon == query.goal.polygon);
    Index last = count_of(visits) - 1;
    if (wanders) last = wandering_visit(level, visits, query, random);
    if (!route.is_complete) last = nearest_visit(level, bounds_, visits, query.goal);

    const Index arrival = visits[last].polygon;
    const Outline corners = level.polygons[arrival].corners;
    const FinePoint wish = wanders ? to_fine(corners[random.up_to(count_of(corners) - 1)]) : query.goal.position;
    const NavPolygon& there = terrain.nav_polygon(lie, arrival);
    const std::optional<FinePoint> end =
        finds_place ? wish : there.nearest_valid_point(level, place_toward(level, arrival, wish, 2 * agent.radius));

    std::vector<Leg> legs = legs_to(level, visits, last, random);
    straighten(level, *foothold, end.value_or(wish), legs);
    route.polygons.reserve(legs.size() + 1);
    route.waypoints.reserve(2 * legs.size() + 2);
    FinePoint reached = *foothold;
    if (reached != query.start.position) route.waypoints.push_back({query.start.polygon, reached});
    const auto go_to = [&](Index polygon, FinePoint place) {
        for (const FinePoint turn : terrain.nav_polygon(lie, polygon).turns_between(level, reached, place))
            route.waypoints.push_back({polygon, turn});
        route.waypoints.push_back({polygon, place});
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
