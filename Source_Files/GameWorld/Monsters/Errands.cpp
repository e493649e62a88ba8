#include "GameWorld/Monsters/Errands.h"

#include <algorithm>
#include "GameWorld/Monsters/Kinds.h"
#include "GameWorld/Monsters/Senses.h"
#include "GameWorld/Things/Props.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

/// Marathon's limit on the polygons that a search looks at. Slopes are cut into many more, and have no limit.
constexpr int flat_reach = 255;
constexpr int wandering_reach = 64;
/// Between tries for a goal that cannot be reached.
constexpr int patience = ticks_per_second;

Errand errand_of(const World& world, const Monster& monster) {
    Errand errand{.start = {monster.spot.polygon, monster.spot.position},
                  .reach = world.has_slopes ? most_records : flat_reach};
    // Marathon's monsters plan through liquids, and then halt at the brink.
    if ((world.has_slopes || world.level.slope_rules.exact_pathing) && !world.liquids.empty()) {
        errand.shuns = [&](Index polygon) {
            if (world.level.polygons[polygon].liquid == none) return false;
            const Outline corners = world.level.polygons[polygon].corners;
            const auto is_feared = [&](Point place) {
                return fears_liquid_at(world, monster, {polygon, to_fine(place)});
            };
            return is_feared(centre_of(corners)) || std::any_of(corners.begin(), corners.end(), is_feared);
        };
    }
    if (monster.lock == Lock::unlocked && monster.goal != none) {
        errand.goal = {monster.goal, fine_centre_of(world.level.polygons[monster.goal].corners)};
        errand.is_to_polygon = true;
    } else if (monster.lock != Lock::unlocked && !has(type_of(world, monster), MonsterFlag::only_flees)) {
        errand.goal = monster.last_known;
    } else {
        errand.reach = wandering_reach;
        if (monster.lock != Lock::unlocked) errand.threat = monster.last_known.position;
    }
    return errand;
}

/// A slide ends just short of the foot of its slope. From there, the way is a step down onto ground that holds.
std::optional<Waypoint> step_off_slope(const World& world, const Monster& monster) {
    constexpr Fine step = to_fine(64);
    const Level& level = world.level;
    const Traveller& traveller = traveller_of(world, monster.type);
    const Polygon& polygon = level.polygons[monster.spot.polygon];
    const Gradient grade = polygon.floor.surface.gradient_at(monster.spot.position);
    if (has_footing(level, polygon, monster.spot.position, traveller)) return std::nullopt;
    const FinePoint place = monster.spot.position - scaled(grade, step, length_of(grade));
    const Stride stride = try_stride(level, traveller, monster.spot, place);
    const bool holds = stride.hindrance == Hindrance::nothing &&
                       has_footing(level, level.polygons[stride.polygon], place, traveller);
    return holds ? std::optional(Waypoint{stride.polygon, place}) : std::nullopt;
}

}  // namespace

void plan_route(World& world, Index monster) {
    Monster& planner = world.monsters[monster];
    if (const std::optional<Waypoint> foothold = step_off_slope(world, planner)) {
        planner.route = {*foothold};
        return;
    }
    const MonsterSounds& sounds = type_of(world, planner).sounds;
    const bool is_hunting = planner.lock == Lock::locked || planner.lock == Lock::losing;
    if (is_hunting && sounds.chatter_mask != 0 &&
        (static_cast<int>(world.random.next()) & sounds.chatter_mask) == 0)
        cry(world, planner, sounds.chatter);

    const Route route =
        world.planner.plan({world.level, world.collision.junctions, world.platforms},
                           traveller_of(world, planner.type), errand_of(world, planner), world.random);
    planner.route.assign(route.waypoints.rbegin(), route.waypoints.rend());
    planner.needs_route = false;
    planner.planned_tick = world.ticks;
    planner.resting_ticks = route.is_complete ? 0 : patience;
    if (!has(type_of(world, planner), MonsterFlag::flies)) return;
    const Fine room = world.level.polygons[planner.spot.polygon].headroom_at(planner.spot.position) -
                      to_fine(type_of(world, planner).height);
    planner.wanted_height = floor_under(world.level, planner.spot) +
                            static_cast<Fine>(world.random.up_to(std::clamp(room, 0, 4 * fine_per_world)));
}

void finish_route(World& world, Index monster) {
    Monster& traveller = world.monsters[monster];
    traveller.needs_route = true;
    if (traveller.lock == Lock::losing || traveller.lock == Lock::lost) {
        if (can_see(world, traveller, traveller.target, true)) {
            lock_on(world, monster, traveller.target);
        } else {
            unlock(traveller);
        }
        return;
    }
    if (traveller.lock != Lock::unlocked) return;
    if (traveller.goal == traveller.spot.polygon) traveller.goal = none;
    if (traveller.leaves_when_done && traveller.goal == none)
        take_action(world, traveller, Activity::teleporting_out);
}

}  // namespace talus
