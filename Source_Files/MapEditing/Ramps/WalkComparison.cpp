#include "MapEditing/Ramps/WalkComparison.h"

#include <algorithm>

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/State/Vector3.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"

namespace talus {
namespace {

/// The distance between trial walks along a line (1/8 WU), and their greatest number.
constexpr Units trial_spacing = 128;
constexpr int max_trial_places = 24;
/// The same for single steps (1/32 WU), which cost far less.
constexpr Units step_spacing = 32;
constexpr int max_step_places = 256;
/// How far from a tread a ledge can be, for a jump from the stairs to reach it (2 WU).
constexpr Units max_jump_distance = 2048;
/// How many polygons a monster may search for another way to a neighbour.
constexpr int max_detour_polygons = 64;

/// A world with every door open, whose monsters use exact pathing, as they do with a new slopes file.
World trial_world(Level level, const Physics& physics) {
    for (const Platform& platform : level.platforms) {
        if (platform.has(PlatformFlag::moves_floor) || !platform.has(PlatformFlag::moves_ceiling)) continue;
        Polygon& door = level.polygons[platform.polygon];
        const Units rise = platform.ceiling.high - door.ceiling.current_flat_height();
        door.ceiling.travel += rise;
        door.ceiling.surface.raise(to_fine(rise));
        for (const Edge& edge : door.edges) update_line_solidity(level, edge.line);
    }
    level.slope_settings.exact_pathing = true;
    return {std::move(level), physics, standard_settings(false), 1};
}

/// The distinct sizes of the monsters that the level places.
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

/// Whether a polygon has a high step or a low ceiling, which a body passes or not according to its own height.
bool has_obstacle(const Level& level, Index index) {
    // A player who is lifted by the next tread, and bounces, can get onto a ledge this far above the floor.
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

/// The trial walks over one edge: walking and running, straight and at 45 degrees, short and long. Near an obstacle
/// they cross all of the edge that is inside `zone`. Elsewhere all places are alike, so only the middle is crossed.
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

/// Where the player can stand among a polygon's centre and three points toward each of its corners.
std::vector<Waypoint> standing_places(const World& world, Index polygon) {
    const Outline corners = world.level.polygons[polygon].corners;
    const FinePoint centre = fine_centre_of(corners);
    std::vector<Waypoint> places{{polygon, centre}};
    for (const Point corner : corners) {
        for (const int quarters : {1, 2, 3})
            places.push_back({polygon, centre + scaled(to_fine(corner) - centre, quarters, 4)});
    }
    std::erase_if(places, [&](const Waypoint& place) { return !can_stand_at(world, place); });
    return places;
}

bool has_path(World& world, const NavAgent& monster, const TrialWalk& walk, int search_limit) {
    const PathQuery query{
        .start = walk.start, .goal = walk.goal, .stops_at_goal_polygon = true, .search_limit = search_limit};
    return world.path_finder
        .find_path({world.level, world.collision.junctions, world.platforms}, monster, query, world.random)
        .is_complete;
}

}  // namespace

WalkComparison::WalkComparison(const Level& stairs, const Level& ramps, const Physics& physics)
    : stairs_(trial_world(stairs, physics)),
      ramps_(trial_world(ramps, physics)),
      monster_sizes_(monster_sizes_in(stairs_)) {}

bool WalkComparison::is_lost(const TrialWalk& walk) {
    return can_stand_at(stairs_, walk.start) && can_stand_at(stairs_, walk.goal) && !can_walk(ramps_, walk) &&
           can_walk(stairs_, walk);
}

/// A stair tread lifts a player who is near it, and a ramp does not. So a ledge can be within a step of the stairs
/// along a stretch too short for the trial walks to hit. This tries one step from every place just clear of the
/// line.
std::optional<Waypoint> WalkComparison::find_lost_step(Index polygon, const Segment& line, const Box& zone) const {
    const Angle outward = angle_of(to_fine(line.direction())) - quarter_turn;
    const int places = std::min(length_of(line.direction()) / step_spacing + 1, max_step_places);
    for (int i = 0; i <= places; ++i) {
        const FinePoint on_line = line.point_at(i, places);
        if (!zone.intersects({to_units(on_line), to_units(on_line)})) continue;
        for (const int sixteenths : {-6, -3, 0, 3, 6}) {
            const Angle heading = outward + sixteenths * quarter_turn / 8;
            // At an end of the line, the places go round the corner.
            const Angle approach = i == 0 || i == places ? heading : outward;
            const FinePoint start = on_line - from_polar(approach, to_fine(wall_clearance + step_spacing / 4));
            const Traversal back = traverse(stairs_.level, polygon, on_line, start);
            const Waypoint place{back.polygon, start};
            const FinePoint step = from_polar(heading, to_fine(step_spacing));
            if (back.stayed_inside && can_stand_at(stairs_, place) && can_step(stairs_, place, step) &&
                !can_step(ramps_, place, step))
                return place;
        }
    }
    return std::nullopt;
}

std::optional<Waypoint> WalkComparison::find_lost_crossing(Index polygon, Index edge, const Box& zone) {
    const Segment line = edge_of(ramps_.level.polygons[polygon].corners, edge);
    const bool is_near_obstacle =
        std::ranges::any_of(polygons_within(ramps_.level, polygon, to_units(line.point_at(1, 2)),
                                            length_of(line.direction()) / 2 + trial_radius),
                            [&](Index near) { return has_obstacle(ramps_.level, near); });
    for (const TrialWalk& walk : walks_over(stairs_.level, polygon, edge, zone, is_near_obstacle)) {
        if (is_lost(walk)) return Waypoint{ramps_.players.front().polygon, ramps_.players.front().position};
    }
    if (const auto place = is_near_obstacle ? find_lost_step(polygon, line, zone) : std::nullopt) return place;
    const TrialWalk across = walk_between_centres(stairs_.level, polygon, edge, fixed_one / 2);
    for (const NavAgent& monster : monster_sizes_) {
        if (!has_path(ramps_, monster, across, max_detour_polygons) &&
            has_path(stairs_, monster, across, max_corners + 1))
            return Waypoint{polygon, across.turns.front()};
    }
    return std::nullopt;
}

std::optional<TrialWalk> WalkComparison::find_lost_jump(Index tread) {
    const Level& level = stairs_.level;
    const Polygon& from = level.polygons[tread];
    const std::vector<Waypoint> starts = standing_places(stairs_, tread);
    for (const Index ledge : polygons_within(level, tread, centre_of(from.corners), max_jump_distance)) {
        const Units rise = level.polygons[ledge].floor.current_flat_height() - from.floor.current_flat_height();
        if (rise <= max_step_height || !has_obstacle(level, ledge)) continue;
        for (const Waypoint& goal : standing_places(stairs_, ledge)) {
            for (const Waypoint& start : starts) {
                TrialWalk run{start, {}, goal, true};
                if (traverse(level, tread, start.position, goal.position).polygon == ledge && is_lost(run) &&
                    !can_walk(ramps_, {start, {}, goal, false}))
                    return run;
            }
        }
    }
    return std::nullopt;
}

}  // namespace talus
