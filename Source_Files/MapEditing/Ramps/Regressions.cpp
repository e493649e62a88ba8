#include "MapEditing/Ramps/Regressions.h"

#include <algorithm>
#include <map>
#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Simulation.h"
#include "GameWorld/State/Vector3.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"
#include "MapEditing/Ramps/TrialWalks.h"

namespace talus {
namespace {

/// Floors that miss each other by no more than this (1/16 WU) all along a line look as if they should meet.
constexpr Fine greatest_near_miss = fine_per_world / 16;
/// Lines this near to a slope are tried: a body's width.
constexpr Units trial_reach = 2 * wall_clearance;
/// Between the places at which a line is crossed.
constexpr Units trial_spacing = 128;
constexpr int max_trial_places = 24;
/// How many polygons a monster may search for another way to a neighbour.
constexpr int longest_detour = 64;

/// The polygons within `search_limit` of a point. Those behind a solid line count, since one with no side is no
/// wall.
std::vector<Index> polygons_near(const Level& level, Index polygon, Point p, Units search_limit) {
    std::vector<Index> found{polygon};
    for (Index next = 0; next < count_of(found); ++next) {
        for (const Edge& edge : level.polygons[found[next]].edges) {
            if (edge.neighbour != none &&
                level.segment_of(level.lines[edge.line]).is_nearer_than(search_limit, p) &&
                std::ranges::count(found, edge.neighbour) == 0)
                found.push_back(edge.neighbour);
        }
    }
    return found;
}

bool leaves_a_seam(const Level& level, Index index) {
    const Polygon& polygon = level.polygons[index];
    return std::ranges::any_of(polygon.edges, [&](const Edge& edge) {
        if (!is_portal(level, edge)) return false;
        // Treads are planes and fans, so the floors are farthest apart at an end of the line.
        Fine miss = 0;
        for (const Index point : level.lines[edge.line].points) {
            miss = std::max(miss,
                            std::abs(polygon.floor.surface.height_at(level.points[point]) -
                                     level.polygons[edge.neighbour].floor.surface.height_at(level.points[point])));
        }
        return miss > seam_tolerance && miss <= greatest_near_miss;
    });
}

/// Which of the three things that a body needs at an edge's middle hold: room, a step up, and a step back.
std::array<bool, 3> passage(const Polygon& near, const Polygon& far, FinePoint place) {
    const Fine ours = near.floor.surface.height_at(place);
    const Fine theirs = far.floor.surface.height_at(place);
    const Fine lintel =
        std::min(near.ceiling.surface.height_at(place),
                 far.type == PolygonType::platform ? to_fine(max_records) : far.ceiling.surface.height_at(place));
    const bool has_room = lintel - std::max(ours, theirs) >= to_fine(player_height);
    return {has_room, has_room && theirs - ours <= to_fine(max_step_height),
            has_room && ours - theirs <= to_fine(max_step_height)};
}

bool closes_a_way(const Level& before, const Level& after, Index index) {
    const Polygon& polygon = before.polygons[index];
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        const Edge& edge = polygon.edges[i];
        if (!is_portal(before, edge)) continue;
        const FinePoint middle = edge_of(polygon.corners, i).point_at(1, 2);
        const std::array was = passage(polygon, before.polygons[edge.neighbour], middle);
        const std::array is = passage(after.polygons[index], after.polygons[edge.neighbour], middle);
        if (!std::equal(was.begin(), was.end(), is.begin(),
                        [](bool open_before, bool open_now) { return open_now || !open_before; }))
            return true;
    }
    return false;
}

/// With its doors open, and planning as a new slopes file says.
World trial_world(Level level, const Physics& physics) {
    for (const Platform& platform : level.platforms) {
        if (platform.has(PlatformFlag::moves_floor) || !platform.has(PlatformFlag::moves_ceiling)) continue;
        Polygon& door = level.polygons[platform.polygon];
        const Units rise = platform.ceiling.high - door.ceiling.nominal_height();
        door.ceiling.travel += rise;
        door.ceiling.surface.raise(to_fine(rise));
        for (const Edge& edge : door.edges) update_line_solidity(level, edge.line);
    }
    level.slope_settings.exact_pathing = true;
    return {std::move(level), physics, standard_settings(false), 1};
}

/// One of each size among the monsters that the level places.
std::vector<NavAgent> monster_sizes_in(const World& world) {
    std::vector<NavAgent> sizes;
    const auto add = [&](Index type) {
        if (type > 0 && is_index_of(type, world.nav_agents) &&
            std::ranges::count(sizes, world.nav_agents[type]) == 0)
            sizes.push_back(world.nav_agents[type]);
    };
    for (const MapObject& object : world.level.objects) {
        if (object.kind == ObjectKind::monster) add(object.type);
    }
    for (Index type = 0; type < count_of(world.level.monster_placements); ++type) {
        if (world.level.monster_placements[type].has_random_location) add(type);
    }
    return sizes;
}

/// Whether a polygon has a step or a lintel that a body may get past or not, by the height that it comes from.
bool has_obstacle(const Level& level, Index index) {
    // Lifted by the next tread and bouncing, a player gets onto something this high above the floor.
    constexpr Fine highest_climb = to_fine(3 * max_step_height);
    const Polygon& near = level.polygons[index];
    return std::ranges::any_of(near.edges, [&](const Edge& edge) {
        if (edge.neighbour == none) return false;
        const Polygon& far = level.polygons[edge.neighbour];
        Fine least_step = highest_climb;
        bool may_block = level.lines[edge.line].solid;
        for (const Index point : level.lines[edge.line].points) {
            const Point at = level.points[point];
            const auto [low, high] =
                std::minmax({near.floor.surface.height_at(at), far.floor.surface.height_at(at)});
            const Fine lintel = std::min(near.ceiling.surface.height_at(at), far.ceiling.surface.height_at(at));
            least_step = std::min(least_step, high - low);
            may_block = may_block || high - low > to_fine(max_step_height) ||
                        lintel - high < to_fine(player_height + max_step_height);
        }
        return may_block && least_step < highest_climb;
    });
}

/// Ways over one edge, walking and running. Near an obstacle they are at every place inside `zone`, straight and
/// slanting, short and long. Between plain walls one way is as good as another, so they are at its middle only.
std::vector<TrialWalk> walks_over(const Level& level, Index polygon, Index edge, const Box& zone,
                                  bool is_near_obstacle) {
    const Segment line = edge_of(level.polygons[polygon].corners, edge);
    const Angle outward = angle_of(to_fine(line.direction())) - quarter_turn;
    // An odd number, so that one place is the middle of the line.
    const int places =
        std::min(length_of(line.direction()) / trial_spacing, is_near_obstacle ? max_trial_places : 1) | 1;
    std::vector<TrialWalk> walks;
    for (int place = 0; place < places; ++place) {
        const Fixed along = fixed_one * (2 * place + 1) / (2 * places);
        const Point at = to_units(line.point_at(along, fixed_one));
        if (!zone.intersects({at, at}) && place != places / 2) continue;
        walks.push_back(walk_between_centres(level, polygon, edge, along));
        for (const Angle slant : {0, -quarter_turn / 2, quarter_turn / 2}) {
            for (const Units length : {320, 768}) {
                if (const auto walk =
                        walk_across(level, polygon, edge, along, from_polar(outward + slant, to_fine(length))))
                    walks.push_back(*walk);
            }
        }
    }
    for (Index i = count_of(walks) - 1; i >= 0; --i) {
        walks.push_back(walks[i]);
        walks.back().runs = true;
    }
    return walks;
}

/// The same level with stairs and with ramps.
class WalkComparison {
public:
    WalkComparison(const Level& stairs, const Level& ramps, const Physics& physics)
        : stairs_(trial_world(stairs, physics)),
          ramps_(trial_world(ramps, physics)),
          monsters_(monster_sizes_in(stairs_)) {}

    /// Where somebody is stopped on the ramps, on a way over this edge that is open on the stairs.
    std::optional<Waypoint> stop_at(Index polygon, Index edge, const Box& zone) {
        const Segment line = edge_of(ramps_.level.polygons[polygon].corners, edge);
        const bool is_near_obstacle =
            std::ranges::any_of(polygons_near(ramps_.level, polygon, to_units(line.point_at(1, 2)),
                                              length_of(line.direction()) / 2 + trial_reach),
                                [&](Index near) { return has_obstacle(ramps_.level, near); });
        for (const TrialWalk& walk : walks_over(stairs_.level, polygon, edge, zone, is_near_obstacle)) {
            if (can_stand_at(stairs_, walk.start) && can_stand_at(stairs_, walk.goal) && !can_walk(ramps_, walk) &&
                can_walk(stairs_, walk))
                return Waypoint{ramps_.players.front().polygon, ramps_.players.front().position};
        }
        const TrialWalk across = walk_between_centres(stairs_.level, polygon, edge, fixed_one / 2);
        for (const NavAgent& monster : monsters_) {
            if (!has_route(ramps_, monster, across, longest_detour) &&
                has_route(stairs_, monster, across, max_corners + 1))
                return Waypoint{polygon, across.turns.front()};
        }
        return std::nullopt;
    }

private:
    static bool has_route(World& world, const NavAgent& monster, const TrialWalk& walk, int search_limit) {
        const PathQuery query{
            .start = walk.start, .goal = walk.goal, .stops_at_goal_polygon = true, .search_limit = search_limit};
        return world.path_finder
            .find_path({world.level, world.collision.junctions, world.platforms}, monster, query, world.random)
            .is_complete;
    }

    World stairs_;
    World ramps_;
    std::vector<NavAgent> monsters_;
};

/// For each polygon within a body's width of those that are given, the part of the map in which it is that near.
std::map<Index, Box> trial_zones(const Level& level, std::span<const Index> polygons) {
    std::map<Index, Box> zones;
    for (const Index index : polygons) {
        const Box zone = bounds_of(level.polygons[index].corners).expanded_by(trial_reach);
        for (const Point corner : level.polygons[index].corners) {
            for (const Index near : polygons_near(level, index, corner, trial_reach)) {
                Box& known = zones.try_emplace(near, zone).first->second;
                known = known.merged_with(zone);
            }
        }
    }
    return zones;
}

/// Nothing if none is within `search_limit`.
std::optional<Index> nearest_tread(const Level& level, std::span<const Index> treads, const Waypoint& place,
                                   Units search_limit) {
    std::optional<std::pair<Fine, Index>> nearest;
    for (const Index index : polygons_near(level, place.polygon, to_units(place.position), search_limit)) {
        if (std::ranges::count(treads, index) == 0) continue;
        if (index == place.polygon) return index;
        const Outline corners = level.polygons[index].corners;
        for (Index i = 0; i < count_of(corners); ++i) {
            const std::pair found{
                length_of(edge_of(corners, i).nearest_to(to_units(place.position)) - place.position), index};
            nearest = std::min(nearest.value_or(found), found);
        }
    }
    return nearest ? std::optional(nearest->second) : std::nullopt;
}

}  // namespace

RegressionFinder::RegressionFinder(const Level& stairs, const Physics& physics)
    : stairs_(stairs), physics_(physics), tried_(stairs.polygons) {}

std::vector<Index> RegressionFinder::treads_to_keep_flat(std::span<const Index> treads, const Level& ramps) {
    std::vector<Index> harmful;
    for (const Index tread : treads) {
        if (leaves_a_seam(ramps, tread) || closes_a_way(stairs_, ramps, tread)) harmful.push_back(tread);
    }
    if (!harmful.empty()) return harmful;

    std::vector<Index> suspects = std::exchange(failed_, {});
    for (Index i = 0; i < count_of(tried_); ++i) {
        const Polygon& now = ramps.polygons[i];
        if (now.floor.surface != tried_[i].floor.surface || now.ceiling.surface != tried_[i].ceiling.surface)
            suspects.push_back(i);
    }
    tried_ = ramps.polygons;

    WalkComparison trial(stairs_, ramps, physics_);
    for (const auto& [polygon, zone] : trial_zones(ramps, suspects)) {
        for (Index edge = 0; edge < count_of(ramps.polygons[polygon].edges); ++edge) {
            const Segment line = edge_of(ramps.polygons[polygon].corners, edge);
            if (ramps.polygons[polygon].edges[edge].neighbour == none || !zone.intersects(bounds_of(line)))
                continue;
            const std::optional<Waypoint> stop = trial.stop_at(polygon, edge, zone);
            if (!stop) continue;
            // A player who has been turned aside may stop far from the cause.
            std::optional<Index> tread = nearest_tread(ramps, treads, *stop, trial_reach);
            if (!tread)
                tread = nearest_tread(ramps, treads, {polygon, line.point_at(1, 2)},
                                      length_of(line.direction()) + 4 * trial_reach);
            if (!tread) continue;
            harmful.push_back(*tread);
            failed_.push_back(polygon);
        }
    }
    return harmful;
}

}  // namespace talus
