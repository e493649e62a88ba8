// Choosing where a monster goes.
#include "GameWorld/MonsterAI/Think.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

/// Marathon's limit on the polygons in a search. Sloped levels have many more polygons, so they get no limit.
constexpr int flat_search_limit = 255;
constexpr int wander_search_limit = 64;
/// The delay before retrying an unreachable goal.
constexpr int retry_ticks = ticks_per_second;

PathQuery path_query_for(const World& world, const Monster& monster) {
    PathQuery query{.start = {monster.spot.polygon, monster.spot.position},
                    .search_limit = world.has_slopes ? max_records : flat_search_limit};
    // Marathon's monsters plan through media, and then halt at its edge.
    if ((world.has_slopes || world.level.slope_settings.exact_pathing) && !world.medias.empty()) {
        query.avoids = [&](Index polygon) {
            if (world.level.polygons[polygon].media == none) return false;
            const Outline corners = world.level.polygons[polygon].corners;
            const auto is_avoided = [&](Point place) {
                return avoids_media_at(world, monster, {polygon, to_fine(place)});
            };
            return is_avoided(centre_of(corners)) || std::ranges::any_of(corners, is_avoided);
        };
    }
    if (monster.lock == TargetLock::unlocked && monster.goal != none) {
        query.goal = {monster.goal, fine_centre_of(world.level.polygons[monster.goal].corners)};
        query.stops_at_goal_polygon = true;
    } else if (monster.lock != TargetLock::unlocked && !has(type_of(world, monster), MonsterFlag::cannot_attack)) {
        query.goal = monster.last_known;
    } else {
        query.search_limit = wander_search_limit;
        if (monster.lock != TargetLock::unlocked) query.threat = monster.last_known.position;
    }
    return query;
}

/// A slide ends just short of the foot of its slope. Returns a waypoint downhill of that, on standable ground.
std::optional<Waypoint> step_off_slope(const World& world, const Monster& monster) {
    constexpr Fine step = to_fine(64);
    const Level& level = world.level;
    const NavAgent& agent = nav_agent_of(world, monster.type);
    const Polygon& polygon = level.polygons[monster.spot.polygon];
    const Gradient grade = polygon.floor.surface.gradient_at(monster.spot.position);
    if (has_footing(level, polygon, monster.spot.position, agent)) return std::nullopt;
    const FinePoint place = monster.spot.position - scaled(grade, step, length_of(grade));
    const WalkResult walk = try_walk(level, agent, monster.spot, place);
    const bool holds =
        walk.blocker == WalkBlocker::nothing && has_footing(level, level.polygons[walk.polygon], place, agent);
    return holds ? std::optional(Waypoint{walk.polygon, place}) : std::nullopt;
}

}  // namespace

void plan_path(World& world, Index monster) {
    Monster& planner = world.monsters[monster];
    if (const std::optional<Waypoint> foothold = step_off_slope(world, planner)) {
        planner.route = {*foothold};
        return;
    }
    const MonsterType& type = type_of(world, planner);
    const bool is_hunting = planner.lock == TargetLock::locked || planner.lock == TargetLock::losing;
    if (is_hunting && type.sounds.chatter_mask != 0 &&
        (static_cast<int>(world.random.next()) & type.sounds.chatter_mask) == 0)
        play_monster_sound(world, planner, type.sounds.chatter);

    const NavPath path = world.path_finder.find_path({world.level, world.collision.junctions, world.platforms},
                                                     nav_agent_of(world, planner.type),
                                                     path_query_for(world, planner), world.random);
    planner.route.assign(path.waypoints.rbegin(), path.waypoints.rend());
    planner.needs_path = false;
    planner.planned_tick = world.ticks;
    planner.replan_delay = path.is_complete ? 0 : retry_ticks;
    if (!has(type, MonsterFlag::flies)) return;
    const Fine room =
        world.level.polygons[planner.spot.polygon].headroom_at(planner.spot.position) - to_fine(type.height);
    planner.wanted_height = floor_under(world.level, planner.spot) +
                            static_cast<Fine>(world.random.up_to(std::clamp(room, 0, 4 * fine_per_world)));
}

void finish_path(World& world, Index monster) {
    Monster& walker = world.monsters[monster];
    walker.needs_path = true;
    if (walker.lock == TargetLock::losing || walker.lock == TargetLock::lost) {
        if (can_see(world, walker, walker.target, true)) return lock_on(world, monster, walker.target);
        return unlock(walker);
    }
    if (walker.lock != TargetLock::unlocked) return;
    if (walker.goal == walker.spot.polygon) walker.goal = none;
    if (walker.teleports_out_when_done && walker.goal == none)
        set_action(world, walker, MonsterAction::teleporting_out);
}

}  // namespace talus
