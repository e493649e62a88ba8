#include "GameWorld/Navigation/PathFinder.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <limits>
#include <set>
#include <utility>

namespace talus {
namespace {

/// A node of the search tree: one region of one polygon.
struct Visit {
    Index polygon = none;
    Index region = none;
    Index parent = none;
    /// The portal out of the parent's polygon.
    const NavPortal* portal = nullptr;
    /// The previous visit to another region of this polygon.
    Index sibling = none;
    /// Portals crossed from the start.
    int depth = 0;
};

/// Breadth-first search over regions.
class PathSearch {
public:
    PathSearch(const NavContext& context, NavGraph& graph, const PathQuery& query, Index goal_region)
        : context_(context),
          graph_(graph),
          query_(query),
          goal_region_(goal_region),
          last_visits_(context.level.polygons.size(), none) {}

    /// Returns the visits in order. The last is the goal, if that was reached.
    std::vector<Visit> run(const Visit& start) && {
        constexpr int usual_visits = 256;
        visits_.reserve(usual_visits);
        visit(start);
        for (Index next = 0; next < count_of(visits_) && !is_done_; ++next) {
            Index edge = 0;
            for (const Edge& way : context_.level.polygons[visits_[next].polygon].edges) {
                if (way.neighbour != none && last_visits_[way.neighbour] != exhausted && !is_done_ &&
                    can_enter(way.neighbour))
                    cross(next, edge, way.neighbour);
                ++edge;
            }
        }
        return std::move(visits_);
    }

private:
    /// Marks a polygon whose only region is visited, so that portals into it need not be computed.
    static constexpr Index exhausted = -2;

    bool can_enter(Index polygon) const {
        if (query_.goal.polygon == none && context_.level.polygons[polygon].type == PolygonType::zone_border)
            return false;
        return !query_.avoids || polygon == query_.goal.polygon || !query_.avoids(polygon);
    }

    bool has_visited(Index polygon, Index region) const {
        Index earlier = last_visits_[polygon];
        while (earlier >= 0 && visits_[earlier].region != region) earlier = visits_[earlier].sibling;
        return earlier != none;
    }

    void cross(Index from, Index edge, Index neighbour) {
        for (const NavPortal& portal : graph_.edge_portals(context_, visits_[from].polygon, edge)) {
            if (portal.near_region != visits_[from].region || has_visited(neighbour, portal.far_region)) continue;
            is_done_ = is_done_ || count_of(visits_) >= query_.search_limit;
            if (!is_done_)
                visit({neighbour, portal.far_region, from, &portal, last_visits_[neighbour],
                       visits_[from].depth + 1});
        }
    }

    void visit(const Visit& next) {
        last_visits_[next.polygon] =
            graph_.nav_polygon(context_, next.polygon).is_convex() ? exhausted : count_of(visits_);
        visits_.push_back(next);
        is_done_ =
            next.polygon == query_.goal.polygon && (query_.stops_at_goal_polygon || next.region == goal_region_);
    }

    const NavContext& context_;
    NavGraph& graph_;
    const PathQuery& query_;
    Index goal_region_;
    std::vector<Visit> visits_;
    /// For each polygon, its latest visit, `none` or `exhausted`.
    std::vector<Index> last_visits_;
    bool is_done_ = false;
};

Fine distance_to(const Level& level, Index polygon, const Waypoint& goal) {
    if (polygon == goal.polygon) return 0;
    const Outline corners = level.polygons[polygon].corners;
    Fine least = std::numeric_limits<Fine>::max();
    for (Index i = 0; i < count_of(corners); ++i)
        least = std::min(least, length_of(edge_of(corners, i).nearest_to(to_units(goal.position)) - goal.position));
    return least;
}

/// The earliest of the visits nearest to `goal`. `bounds` has each polygon's bounding box.
Index nearest_visit(const Level& level, std::span<const Box> bounds, const std::vector<Visit>& visits,
                    const Waypoint& goal) {
    std::pair<Fine, Index> best{std::numeric_limits<Fine>::max(), 0};
    // Late visits tend to be nearest, and a near one lets the boxes rule out most others.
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

Index random_wander_visit(const Level& level, const std::vector<Visit>& visits, const PathQuery& query,
                          Random& random) {
    constexpr int tries = 10;
    Index chosen = 0;
    for (int i = 0; i < tries; ++i) {
        chosen = static_cast<Index>(random.up_to(count_of(visits) - 1));
        const FinePoint way = fine_centre_of(level.polygons[visits[chosen].polygon].corners) - query.start.position;
        if (!query.threat || dot(way, *query.threat - query.start.position) < 0) break;
    }
    return chosen;
}

/// One portal of a path, and the sample at which the path crosses it.
struct PathLeg {
    Index near = none;
    Index far = none;
    Segment edge;
    NavPortal portal;
    int sample = 0;
    FinePoint point;
    std::optional<std::pair<FinePoint, FinePoint>> straightened_between;

    FinePoint point_at(int at) const { return edge.point_at(2 * at + 1, 2 * portal.samples); }
    void cross_at(int at) {
        assert(at >= portal.first && at <= portal.last);
        sample = at;
        point = point_at(at);
    }
};

/// Estimates where a ray from `before` to `after` would cross the portal's line, or reflect off it.
int estimate_best_sample(const PathLeg& leg, Point before, Point after) {
    const auto along = [&](Point p) { return static_cast<double>(dot(leg.edge.direction(), p - leg.edge.from)); };
    const auto off = [&](Point p) { return static_cast<double>(std::abs(leg.edge.side_of(p)) + 1); };
    const double share = (along(before) * off(after) + along(after) * off(before)) /
                         ((off(before) + off(after)) * (along(leg.edge.to) + 1));
    return static_cast<int>(std::clamp<double>(share * leg.portal.samples, leg.portal.first, leg.portal.last));
}

/// The sample that makes the path shortest, by binary search, since the length has one minimum. The estimate only
/// saves steps.
int best_sample(const PathLeg& leg, FinePoint before, FinePoint after) {
    // More than twice the rounding error in a difference of two lengths.
    constexpr Fine sure_change = 16;
    const auto detour = [&](int at) {
        const FinePoint crossing = leg.point_at(at);
        return length_of(crossing - before) + length_of(after - crossing);
    };
    const int guess = estimate_best_sample(leg, to_units(before), to_units(after));
    const Fine surely_longer = detour(guess) + sure_change;
    const bool falls_to_guess = guess == leg.portal.first || detour(guess - 1) >= surely_longer;
    const bool rises_from_guess = guess == leg.portal.last || detour(guess + 1) >= surely_longer;
    if (falls_to_guess && rises_from_guess) return guess;

    int first = leg.portal.first;
    for (int last = leg.portal.last; first < last;) {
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

/// Marathon's monsters cross each line at a random point. Slopes have many small polygons, where that would zigzag,
/// so the path is pulled straight there.
void straighten(const Level& level, FinePoint start, FinePoint end, std::vector<PathLeg>& legs) {
    constexpr int passes = 3;
    for (int pass = 0; pass < passes; ++pass) {
        for (Index i = 0; i < count_of(legs); ++i) {
            PathLeg& leg = legs[i];
            if (!level.polygons[leg.near].is_sloped() && !level.polygons[leg.far].is_sloped()) continue;
            const std::pair ends{i == 0 ? start : legs[i - 1].point,
                                 i + 1 == count_of(legs) ? end : legs[i + 1].point};
            if (std::exchange(leg.straightened_between, ends) != ends)
                leg.cross_at(best_sample(leg, ends.first, ends.second));
        }
    }
}

std::vector<PathLeg> legs_to(const Level& level, const std::vector<Visit>& visits, Index last, Random& random) {
    std::vector<PathLeg> legs;
    legs.reserve(visits[last].depth);
    for (Index i = last; visits[i].parent != none; i = visits[i].parent) {
        const NavPortal& portal = *visits[i].portal;
        const Index near = visits[visits[i].parent].polygon;
        legs.push_back({near, visits[i].polygon, edge_of(level.polygons[near].corners, portal.edge), portal});
        legs.back().cross_at(portal.first + static_cast<int>(random.up_to(portal.last - portal.first)));
    }
    std::ranges::reverse(legs);
    return legs;
}

/// The point nearest to `target`, on the way from the polygon's centre, that is `radius` from its edges.
FinePoint point_clear_of_walls(const Level& level, Index polygon, FinePoint target, Units radius) {
    const Outline corners = level.polygons[polygon].corners;
    const FinePoint centre = fine_centre_of(corners);
    // A quick rejection: a point is no farther from the edges than from the sides of the bounding box.
    const Box roomy = bounds_of(corners).expanded_by(-std::max(radius - 2, 0));
    constexpr int parts = 16;
    for (int part = parts; part > 0; --part) {
        const FinePoint place = centre + scaled(target - centre, part, parts);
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
        std::set<Index> around;
        for (const Edge& edge : level.polygons[polygon].edges)
            around.insert(junctions[edge.point].polygons.begin(), junctions[edge.point].polygons.end());
        const Index platform = platform_in(level, polygon);
        moving_polygons_.push_back({polygon,
                                    {around.begin(), around.end()},
                                    platform != none && level.platforms[platform].has(PlatformFlag::floods)});
    }
}

void PathFinder::apply_invalidations(CachedGraph& cached) const {
    const std::int64_t known = std::exchange(cached.changes, changes_);
    if (known == changes_) return;
    const auto has_changed = [&](const MovingPolygon& moving_polygon) {
        return last_changes_[moving_polygon.polygon] > known;
    };
    const bool has_flood_changed = std::ranges::any_of(moving_polygons_, [&](const MovingPolygon& moving_polygon) {
        return moving_polygon.floods && has_changed(moving_polygon);
    });
    for (const MovingPolygon& moving_polygon : moving_polygons_) {
        if (!has_changed(moving_polygon) && !(moving_polygon.floods && has_flood_changed)) continue;
        cached.graph.invalidate_polygon(moving_polygon.polygon);
        for (const Index polygon : moving_polygon.around) cached.graph.invalidate_portals(polygon);
    }
}

NavGraph& PathFinder::graph_for(const Level& level, const NavAgent& agent) {
    auto known = std::ranges::find_if(graphs_, [&](const CachedGraph& k) { return k.graph.agent() == agent; });
    if (known == graphs_.end()) known = graphs_.insert(known, {NavGraph(level, agent), changes_});
    apply_invalidations(*known);
    return known->graph;
}

NavPath PathFinder::find_path(const NavContext& context, const NavAgent& agent, const PathQuery& query,
                              Random& random) {
    const Level& level = context.level;
    assert(level.polygons.size() == bounds_.size() && is_index_of(query.start.polygon, level.polygons));
    assert(query.goal.polygon == none || is_index_of(query.goal.polygon, level.polygons));
    NavGraph& graph = graph_for(level, agent);
    const NavPolygon& home = graph.nav_polygon(context, query.start.polygon);
    const std::optional<FinePoint> start_point = home.nearest_valid_point(level, query.start.position);
    if (!start_point) return {};

    const bool wanders = query.goal.polygon == none;
    const Index goal_region =
        wanders ? none : graph.nav_polygon(context, query.goal.polygon).region_at(level, query.goal.position);
    const std::vector<Visit> visits = PathSearch(context, graph, query, goal_region)
                                          .run({query.start.polygon, home.region_at(level, *start_point)});
    NavPath path{{query.start.polygon}};
    const bool reaches_goal_point =
        visits.back().polygon == query.goal.polygon && visits.back().region == goal_region;
    path.is_complete = wanders || reaches_goal_point ||
                       (query.stops_at_goal_polygon && visits.back().polygon == query.goal.polygon);
    Index last = count_of(visits) - 1;
    if (wanders) last = random_wander_visit(level, visits, query, random);
    if (!path.is_complete) last = nearest_visit(level, bounds_, visits, query.goal);

    const Index arrival = visits[last].polygon;
    const Outline corners = level.polygons[arrival].corners;
    const FinePoint target = wanders ? to_fine(corners[random.up_to(count_of(corners) - 1)]) : query.goal.position;
    const NavPolygon& there = graph.nav_polygon(context, arrival);
    const std::optional<FinePoint> end =
        reaches_goal_point
            ? target
            : there.nearest_valid_point(level, point_clear_of_walls(level, arrival, target, 2 * agent.radius));

    std::vector<PathLeg> legs = legs_to(level, visits, last, random);
    straighten(level, *start_point, end.value_or(target), legs);
    path.polygons.reserve(legs.size() + 1);
    path.waypoints.reserve(2 * legs.size() + 2);
    FinePoint reached = *start_point;
    if (reached != query.start.position) path.waypoints.push_back({query.start.polygon, reached});
    const auto go_to = [&](Index polygon, FinePoint place) {
        for (const FinePoint turn : graph.nav_polygon(context, polygon).turns_between(level, reached, place))
            path.waypoints.push_back({polygon, turn});
        path.waypoints.push_back({polygon, place});
    };
    for (const PathLeg& leg : legs) {
        go_to(leg.near, point_beside_portal(level, leg.near, leg.edge, leg.portal.samples, leg.sample));
        reached = point_beside_portal(level, leg.far, leg.edge, leg.portal.samples, leg.sample);
        path.waypoints.push_back({leg.far, reached});
        path.polygons.push_back(leg.far);
    }
    if (end && there.region_at(level, *end) == visits[last].region) go_to(arrival, *end);
    return path;
}

}  // namespace talus
