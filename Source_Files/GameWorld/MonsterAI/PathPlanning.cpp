#include "GameWorld/MonsterAI/PathPlanning.h"

#include <algorithm>
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// Marathon's limit on the polygons that a search looks at. Slopes are cut into many more, and have no limit.
constexpr int flat_reach = 255;
constexpr int wandering_reach = 64;
/// Between tries for a goal that cannot be reached.
constexpr int patience = ticks_per_second;

PathQuery errand_of(const World& world, const Monster& monster) {
    PathQuery query{.start = {monster.spot.polygon, monster.spot.position},
                    .search_limit = world.has_slopes ? max_records : flat_reach};
    // Marathon's monsters plan through liquids, and then halt at the brink.
    if ((world.has_slopes || world.level.slope_settings.exact_pathing) && !world.medias.empty()) {
        query.avoids = [&](Index polygon) {
            if (world.level.polygons[polygon].media == none) return false;
            const Outline corners = world.level.polygons[polygon].corners;
            const auto is_feared = [&](Point place) {
                return avoids_media_at(world, monster, {polygon, to_fine(place)});
            };
            return is_feared(centre_of(corners)) || std::any_of(corners.begin(), corners.end(), is_feared);
        };
    }
    if (monster.lock == TargetLock::unlocked && monster.goal != none) {
        query.goal = {monster.goal, fine_centre_of(world.level.polygons[monster.goal].corners)};
        query.stops_at_goal_polygon = true;
    } else if (monster.lock != TargetLock::unlocked && !has(type_of(world, monster), MonsterFlag::cannot_attack)) {
        query.goal = monster.last_known;
    } else {
        query.search_limit = wandering_reach;
        if (monster.lock != TargetLock::unlocked) query.threat = monster.last_known.position;
    }
    return query;
}

/// A slide ends just short of the foot of its slope. From there, the way is a step down onto ground that holds.
std::optional<Waypoint> step_off_slope(const World& world, const Monster& monster) {
    constexpr Fine step = to_fine(64);
    const Level& level = world.level;
    const NavAgent& agent = nav_agent_of(world, monster.type);
    const Polygon& polygon = level.polygons[monster.spot.polygon];
    const Gradient grade = polygon.floor.surface.gradient_at(monster.spot.position);
    if (has_footing(level, polygon, monster.spot.position, agent)) return std::nullopt;
    const FinePoint place = monster.spot.position - scaled(grade, step, length_of(grade));
    const WalkResult stride = try_walk(level, agent, monster.spot, place);
    const bool holds =
        stride.blocker == WalkBlocker::nothing && has_footing(level, level.polygons[stride.polygon], place, agent);
    return holds ? std::optional(Waypoint{stride.polygon, place}) : std::nullopt;
}

}  // namespace

void plan_path(World& world, Index monster) {
    Monster& path_finder = world.monsters[monster];
    if (const std::optional<Waypoint> foothold = step_off_slope(world, path_finder)) {
        path_finder.route = {*foothold};
        return;
    }
    const MonsterSounds& sounds = type_of(world, path_finder).sounds;
    const bool is_hunting = path_finder.lock == TargetLock::locked || path_finder.lock == TargetLock::losing;
    if (is_hunting && sounds.chatter_mask != 0 &&
        (static_cast<int>(world.random.next()) & sounds.chatter_mask) == 0)
        play_monster_sound(world, path_finder, sounds.chatter);

    const NavPath route = world.path_finder.find_path({world.level, world.collision.junctions, world.platforms},
                                                      nav_agent_of(world, path_finder.type),
                                                      errand_of(world, path_finder), world.random);
    path_finder.route.assign(route.waypoints.rbegin(), route.waypoints.rend());
    path_finder.needs_path = false;
    path_finder.planned_tick = world.ticks;
    path_finder.resting_ticks = route.is_complete ? 0 : patience;
    if (!has(type_of(world, path_finder), MonsterFlag::flies)) return;
    const Fine room = world.level.polygons[path_finder.spot.polygon].headroom_at(path_finder.spot.position) -
                      to_fine(type_of(world, path_finder).height);
    path_finder.wanted_height = floor_under(world.level, path_finder.spot) +
                                static_cast<Fine>(world.random.up_to(std::clamp(room, 0, 4 * fine_per_world)));
}

void finish_path(World& world, Index monster) {
    Monster& agent = world.monsters[monster];
    agent.needs_path = true;
    if (agent.lock == TargetLock::losing || agent.lock == TargetLock::lost) {
        if (can_see(world, agent, agent.target, true)) {
            lock_on(world, monster, agent.target);
        } else {
            unlock(agent);
        }
        return;
    }
    if (agent.lock != TargetLock::unlocked) return;
    if (agent.goal == agent.spot.polygon) agent.goal = none;
    if (agent.teleports_out_when_done && agent.goal == none)
        set_action(world, agent, MonsterAction::teleporting_out);
}

}  // namespace talus
