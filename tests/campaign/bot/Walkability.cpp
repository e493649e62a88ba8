#include "bot/Walkability.h"

#include <algorithm>
#include <numeric>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"
#include "MapEditing/Geometry/Unwalkable.h"

namespace talus::bot {
namespace {

using enum PlatformFlag;

constexpr Fine max_step = to_fine(max_step_height);
constexpr Fine body_height = to_fine(player_height);
/// A swimming player rises until the feet are this far under the surface.
constexpr Fine swimming_foot_depth = wu(0.18);
constexpr Fine swimming_depth = wu(0.65);
/// Estimate of how far a wave raises or lowers a surface.
constexpr Fine wave_height = wu(0.25);
constexpr Fine clearance_radius = Clearance{}.distance;

bool will_move(const World& world, Index platform, bool is_underfoot) {
    if (platform == none) return false;
    const Platform& rules = world.level.platforms[platform];
    const PlatformState& state = world.platforms[platform];
    const bool answers =
        rules.has(is_player_controllable) && !rules.has(secret) && !(rules.has(runs_once) && state.has_run);
    return state.is_active || (answers && (rules.has(is_door) || is_underfoot));
}

bool is_motion_running(const World& world, Index motion) {
    const Motion& rules = world.level.motions[motion];
    const MotionState& state = world.motions[motion];
    if (rules.rules.trigger == MotionTrigger::platform)
        return will_move(world, platform_in(world.level, rules.rules.source), false);
    const std::int64_t end =
        std::accumulate(rules.key_ticks.begin(), rules.key_ticks.end(), std::int64_t{0}) * fixed_one;
    return state.is_looping || state.progress != (state.heading > 0 ? end : 0);
}

HeightRange heights_of(const World& world, const Waypoint& place, SurfaceKind kind, MoverTiming when,
                       bool is_underfoot) {
    const Polygon& polygon = world.level.polygons[place.polygon];
    const FloorOrCeiling& surface = kind == SurfaceKind::floor ? polygon.floor : polygon.ceiling;
    const Fine height = surface.surface.height_at(place.position);
    HeightRange range{height, height};
    if (when == MoverTiming::now) return range;

    if (const Index platform = platform_in(world.level, place.polygon); will_move(world, platform, is_underfoot)) {
        const Platform& rules = world.level.platforms[platform];
        const TravelRange travel = kind == SurfaceKind::floor ? rules.floor : rules.ceiling;
        if (rules.has(kind == SurfaceKind::floor ? moves_floor : moves_ceiling)) {
            for (const Units end : {travel.low, travel.high})
                range.include(height + to_fine(end - surface.current_flat_height()));
        }
    }
    for (Index i = 0; surface.is_animated && i < count_of(world.motions); ++i) {
        const Motion& motion = world.level.motions[i];
        for (const MotionTarget& target : motion.targets) {
            if (target.polygon != place.polygon || motion.surface != kind) continue;
            if (motion.key_ticks.empty()) {
                range.include({height - wave_height, height + wave_height});
            } else if (is_motion_running(world, i)) {
                for (const Surface& pose : target.poses) range.include(pose.height_at(place.position));
            }
        }
    }
    return range;
}

bool can_cross(const World& world, Index from, Index to, FinePoint at, MoverTiming when) {
    const HeightRange floor = heights_of(world, {from, at}, SurfaceKind::floor, when, true);
    const Fine far_floor = heights_of(world, {to, at}, SurfaceKind::floor, when, false).low;
    const Fine lowest_ceiling = std::min(heights_of(world, {from, at}, SurfaceKind::ceiling, when, true).high,
                                         heights_of(world, {to, at}, SurfaceKind::ceiling, when, false).high);
    const Fine depth = depth_at(world, {from, at});
    const Fine feet =
        depth > swimming_depth ? floor_at(world, {from, at}) + depth - swimming_foot_depth : floor.high;
    return far_floor - std::max(feet, floor.high) <= max_step &&
           lowest_ceiling - std::max(floor.low, far_floor) >= body_height;
}

bool is_wall(const Level& level, const Edge& edge) {
    const Line& line = level.lines[edge.line];
    return edge.neighbour == none || (line.solid && !line.follows_platform);
}

void flood_clearance(const World& world, Index polygon, FinePoint centre, std::vector<Index>& seen,
                     Clearance& clearance) {
    seen.push_back(polygon);
    const Polygon& here = world.level.polygons[polygon];
    for (Index i = 0; i < count_of(here.edges); ++i) {
        const Segment segment = edge_of(here.corners, i);
        if (!segment.is_nearer_than(to_units(clearance_radius), to_units(centre))) continue;
        const Index beyond = here.edges[i].neighbour;
        const FinePoint at = segment.nearest_to(to_units(centre));
        if (!is_wall(world.level, here.edges[i])) {
            if (std::ranges::count(seen, beyond) > 0) continue;
            const bool is_drop = floor_at(world, {polygon, at}) - floor_at(world, {beyond, at}) > max_step;
            clearance.is_exposed = clearance.is_exposed || is_drop || is_harmful(world, {beyond, at});
            if (can_move(here) || can_move(world.level.polygons[beyond]) ||
                can_cross(world, polygon, beyond, at, MoverTiming::now)) {
                if (!is_drop) flood_clearance(world, beyond, centre, seen, clearance);
                continue;
            }
        }
        if (length_of(at - centre) < clearance.distance)
            clearance = {at, length_of(at - centre), clearance.is_exposed};
    }
}

}  // namespace

WalkTrace trace_walk(const World& world, const Waypoint& from, FinePoint to, MoverTiming when) {
    const Level& level = world.level;
    const Segment path{to_units(from.position), to_units(to)};
    WalkTrace trace{.polygon = from.polygon};
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Polygon& here = level.polygons[trace.polygon];
        trace.can_change = trace.can_change || can_move(here) || here.media != none;
        const Index edge = path.from == path.to ? none : exit_edge(here, path);
        if (edge == none) break;
        const Index beyond = here.edges[edge].neighbour;
        if (is_wall(level, here.edges[edge])) return {false, trace.polygon, beyond};
        const FinePoint at =
            from.position +
            scaled(to - from.position, crossing_of(edge_of(here.corners, edge), from.position, to), whole_segment);
        if (!can_cross(world, trace.polygon, beyond, at, when))
            return {false, trace.polygon, beyond, 0, trace.can_change || can_move(level.polygons[beyond])};
        trace.drop =
            std::max(trace.drop, heights_of(world, {trace.polygon, at}, SurfaceKind::floor, when, true).low -
                                     heights_of(world, {beyond, at}, SurfaceKind::floor, when, false).high);
        trace.polygon = beyond;
    }
    trace.is_open = heights_of(world, {trace.polygon, to}, SurfaceKind::ceiling, when, false).high -
                        heights_of(world, {trace.polygon, to}, SurfaceKind::floor, when, true).low >=
                    body_height;
    if (!trace.is_open) trace.beyond = trace.polygon;
    return trace;
}

bool can_move(const Polygon& polygon) {
    return polygon.type == PolygonType::platform || polygon.floor.is_animated || polygon.ceiling.is_animated;
}

bool is_floor_moving(const World& world, Index polygon) {
    const Polygon& here = world.level.polygons[polygon];
    const HeightRange range = heights_of(world, {polygon, fine_centre_of(here.corners)}, SurfaceKind::floor,
                                         MoverTiming::eventually, false);
    return here.floor.is_animated && range.low < range.high;
}

Fine floor_at(const World& world, const Waypoint& place) {
    return world.level.polygons[place.polygon].floor.surface.height_at(place.position);
}

Fine depth_at(const World& world, const Waypoint& place) {
    const std::optional<Fine> surface =
        media_height_at(world.level.polygons[place.polygon], world.medias, place.position);
    return surface ? std::max(*surface - floor_at(world, place), 0) : 0;
}

bool is_harmful(const World& world, const Waypoint& place) {
    const Polygon& polygon = world.level.polygons[place.polygon];
    if (polygon.type == PolygonType::minor_ouch || polygon.type == PolygonType::major_ouch) return true;
    if (depth_at(world, place) == 0) return false;
    const MediaKind kind = world.level.medias[polygon.media].kind;
    return kind == MediaKind::lava || kind == MediaKind::goo;
}

Fixed traction_at(const World& world, Index polygon) {
    return traction_in(world.level, world.level.polygons[polygon], world.level.slope_settings.grip_of(0));
}

bool is_steep(const World& world, const Waypoint& place) {
    const Surface& floor = world.level.polygons[place.polygon].floor.surface;
    return !floor.is_level() && world.level.slope_settings.gravity &&
           !can_stand_on(floor.gradient_at(place.position), traction_at(world, place.polygon)) &&
           depth_at(world, place) <= swimming_depth;
}

bool is_safe_walk(const World& world, const Waypoint& from, FinePoint to) {
    const int parts = length_of(to - from.position) / wu(0.3) + 1;
    Waypoint here = from;
    for (int part = 1; part <= parts; ++part) {
        const FinePoint next = from.position + scaled(to - from.position, part, parts);
        const WalkTrace trace = trace_walk(world, here, next, MoverTiming::now);
        here = {trace.polygon, next};
        if (!trace.is_open || trace.drop > max_step || is_steep(world, here) || is_harmful(world, here))
            return false;
    }
    return true;
}

Clearance clearance_at(const World& world, const Waypoint& place) {
    Clearance clearance;
    std::vector<Index> seen;
    flood_clearance(world, place.polygon, place.position, seen, clearance);
    for (Index i = 0; i < count_of(world.scenery); ++i) {
        const FinePoint toward = world.scenery[i].spot.position - place.position;
        const Actor actor{ActorKind::scenery, i};
        if (std::abs(toward.x) + std::abs(toward.y) > wu(2) || !is_solid(world, actor)) continue;
        const Cylinder body = cylinder_of(world, actor);
        const Fine feet = floor_at(world, place);
        const Fine distance = std::max(length_of(toward) - body.radius, 0);
        if (distance < clearance.distance && body.top() > feet && body.base.z < feet + body_height)
            clearance = {place.position + scaled(toward, distance, std::max(length_of(toward), 1)), distance,
                         clearance.is_exposed};
    }
    return clearance;
}

}  // namespace talus::bot
