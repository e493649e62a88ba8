#include "GameWorld/MonsterAI/PathFollowing.h"

#include <algorithm>
#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Combat/MonsterDamage.h"
#include "GameWorld/MonsterAI/MonsterPhysics.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Simulation.h"
#include "GameWorld/State/Vector3.h"

namespace talus {
namespace {

using enum MonsterFlag;

/// Beyond its radius, it looks this far ahead for doors and brinks.
constexpr Units foresight = 128;
constexpr Fine sniping_height = fine_per_world / 2;
/// It steps on and off a lift that is on the move when the floors are this near.
constexpr Fine lift_tolerance = to_fine(64);
/// One that flies waits at an opening until it is this near to the height that it needs.
constexpr Fine flying_tolerance = to_fine(256);
/// It does not turn to face a waypoint that is nearer than this.
constexpr Fine shortest_heading = to_fine(32);
constexpr Angle swerve = full_turn / 16;
/// After stepping round others for this long, it looks for another way.
constexpr int longest_detour = ticks_per_second;
constexpr int longest_wait = 20 * ticks_per_second;
constexpr int sleeping_odds = 8;

/// One monster's walk in one tick.
class Walk {
public:
    Walk(World& world, Index monster)
        : world_(world),
          index_(monster),
          monster_(world.monsters[monster]),
          type_(type_of(world, monster_)),
          agent_(nav_agent_of(world, monster_.type)) {}

    FollowResult go() {
        std::vector<Waypoint>& route = monster_.route;
        while (!route.empty() && route.back().position == monster_.spot.position) route.pop_back();
        if (route.empty()) return FollowResult::arrived;

        for (Fine left = stride_toward(route.back().position); left > 0 && !route.empty() && monster_.is_free();) {
            if (const FollowResult headway = look_ahead(); headway != FollowResult::made) return headway;
            const FinePoint way = route.back().position - monster_.spot.position;
            const Fine distance = length_of(way);
            const FinePoint place =
                distance <= left ? route.back().position : monster_.spot.position + scaled(way, left, distance);
            if (distance > shortest_heading) monster_.facing = angle_of(way);

            const WalkResult stride = try_walk(world_.level, agent_, monster_.spot, place);
            if (stride.blocker != WalkBlocker::nothing) return FollowResult::lost;
            if (avoids_media_at(world_, monster_, {stride.polygon, place}))
                return monster_.lock == TargetLock::locked ? wait() : FollowResult::lost;
            if (const Actor other = blocking_actor(world_, own_body(), end_of(stride, place)); other.exists())
                return meet(cylinder_of(world_, other), way, left);
            move_monster(world_, monster_, stride, place);
            if (distance <= left) route.pop_back();
            left -= distance;
        }
        monster_.hindered_ticks = std::max(monster_.hindered_ticks - 1, 0);
        return FollowResult::made;
    }

private:
    const Polygon& polygon(Index index) const { return world_.level.polygons[index]; }

    /// How far it goes on the map in this tick.
    Fine stride_toward(FinePoint place) const {
        std::int64_t speed = to_fine(std::clamp(type_.speed, 0, to_units(max_move_per_tick)));
        if (has(type_, is_alien)) speed = alien_speed(world_, static_cast<Fine>(speed));
        if (monster_.is_berserk) speed += speed / 2;
        if (agent_.is_airborne || !monster_.is_grounded) return static_cast<Fine>(speed);

        const Polygon& ground = polygon(monster_.spot.polygon);
        // With a grip of 1 it is at full speed at once.
        const Fixed hold = traction_in(world_.level, ground, agent_.grip);
        monster_.run_up = hold >= fixed_one
                              ? fixed_one
                              : std::min(monster_.run_up + std::max(hold / 4, fixed_one / 64), fixed_one);
        speed = speed * monster_.run_up / fixed_one;
        if (ground.floor.surface.is_level()) return static_cast<Fine>(speed);
        const Gradient grade = ground.floor.surface.gradient_at(monster_.spot.position);
        return static_cast<Fine>(
            speed * slope_speed_factor(place - monster_.spot.position, grade, world_.level.slope_settings) /
            fixed_one);
    }

    FollowResult wait() const {
        return ++monster_.hindered_ticks > longest_wait ? FollowResult::lost : FollowResult::waiting;
    }

    /// Judges the next line, once that is near.
    FollowResult look_ahead() const {
        const std::vector<Waypoint>& route = monster_.route;
        const Waypoint& next = route.size() > 1 && route.back().polygon == monster_.spot.polygon
                                   ? route[route.size() - 2]
                                   : route.back();
        const Index here = monster_.spot.polygon;
        if (next.polygon == here ||
            is_longer_than(next.position - monster_.spot.position, to_fine(agent_.radius + foresight)))
            return FollowResult::made;

        const Fine step = step_between(polygon(here).floor, polygon(next.polygon).floor, next.position);
        const bool is_open = can_cross(polygon(here), polygon(next.polygon), next.position, agent_);
        for (const Index side : {next.polygon, here}) {
            const Index platform = platform_in(world_.level, side);
            if (platform != none && must_wait_for(platform, side == here, is_open, step)) return wait();
        }
        if (agent_.is_airborne) return clears_opening(next) ? FollowResult::made : wait();
        const bool keeps_its_perch =
            has(type_, snipes) && monster_.lock == TargetLock::locked && step < -sniping_height;
        return keeps_its_perch ? wait() : FollowResult::made;
    }

    bool must_wait_for(Index platform, bool is_aboard, bool is_open, Fine step) const {
        const Platform& rules = world_.level.platforms[platform];
        const PlatformState& state = world_.platforms[platform];
        const bool is_door = rules.has(PlatformFlag::is_door);
        if (is_open)
            return !is_door && !agent_.is_airborne && state.is_active && state.waiting == 0 &&
                   std::abs(step) > lift_tolerance;
        const bool can_work_it = is_door ? can_open_door(world_.level, platform, agent_)
                                         : is_aboard && rules.has(PlatformFlag::is_monster_controllable);
        if (can_work_it && !state.is_active && (!is_door || (world_.ticks & type_.door_retry_mask) == 0))
            switch_platform(world_, platform, true);
        return state.is_active || (can_work_it && !(rules.has(PlatformFlag::runs_once) && state.has_run));
    }

    /// Makes for the height of the opening, and returns whether it is there.
    bool clears_opening(const Waypoint& next) const {
        const Polygon& beyond = polygon(next.polygon);
        const Fine lowest = beyond.floor.surface.height_at(next.position);
        const Fine highest =
            std::max(beyond.ceiling.surface.height_at(next.position) - to_fine(agent_.height), lowest);
        const Fine needed = std::clamp(monster_.spot.z, lowest, highest);
        if (needed != monster_.spot.z) {
            monster_.wanted_height = needed;
            monster_.is_at_opening = true;
        }
        return std::abs(needed - monster_.spot.z) <= flying_tolerance;
    }

    Cylinder own_body() const { return cylinder_of(Actor::monster(index_), monster_.spot, type_); }

    Spot end_of(const WalkResult& stride, FinePoint place) const {
        return {stride.polygon, place, monster_.is_grounded ? stride.floor : monster_.spot.z};
    }

    /// Most tries to step round a body fail on the same one as the last, so that is tested first.
    bool is_crowded(const Spot& end, Cylinder& last_met) const {
        if (is_still_blocking(world_, last_met, own_body(), end)) return true;
        const Actor other = blocking_actor(world_, own_body(), end);
        if (other.exists()) last_met = cylinder_of(world_, other);
        return other.exists();
    }

    FollowResult meet(const Cylinder& body, FinePoint way, Fine length) {
        if (attitude_to(world_, monster_, body.actor) == Attitude::hostile && !has(type_, cannot_attack)) {
            lock_on(world_, index_, body.actor);
            if (has(type_, is_kamikaze)) start_dying(world_, index_, MonsterAction::dying_hard);
            return FollowResult::waiting;
        }
        if (body.actor.is_monster()) pass_the_word(body.actor.index);
        if (!monster_.is_awake) return FollowResult::waiting;

        // No use making for a place where the other is standing.
        std::vector<Waypoint>& route = monster_.route;
        while (!route.empty() && !is_longer_than(route.back().position - body.base.position,
                                                 body.radius + to_fine(agent_.radius) - 1))
            route.pop_back();
        monster_.hindered_ticks += 2;
        const bool has_stepped = step_round(body, way, length);
        if (monster_.hindered_ticks < 2 * longest_detour)
            return has_stepped ? FollowResult::made : FollowResult::waiting;
        monster_.passing_side = world_.random.up_to(1) == 0 ? 1 : -1;
        return FollowResult::lost;
    }

    void pass_the_word(Index other) const {
        const Monster& met = world_.monsters[other];
        if (monster_.lock != TargetLock::unlocked) return;
        if (met.lock == TargetLock::locked && attitude_to(world_, monster_, met.target) == Attitude::hostile) {
            lock_on(world_, index_, met.target);
        } else if (monster_.hindered_ticks == 0 && monster_.goal == none &&
                   world_.random.up_to(sleeping_odds - 1) == 0) {
            monster_.is_awake = false;
            set_action(world_, monster_, MonsterAction::standing);
        }
    }

    /// Turns aside by as little as will do, and keeps to that side for as long as it can.
    bool step_round(Cylinder last_met, FinePoint way, Fine length) const {
        // Two that have wedged each other in a gap are freed when either gives way.
        const bool gives_way = monster_.hindered_ticks > longest_detour && world_.random.up_to(3) == 0;
        const Angle ahead = angle_of(way);
        for (const int side : {monster_.passing_side, -monster_.passing_side}) {
            for (Angle turn = swerve; turn <= (gives_way ? half_turn : quarter_turn); turn += swerve) {
                if (!try_aside(ahead + side * turn, length, last_met)) continue;
                monster_.passing_side = side;
                return true;
            }
        }
        return false;
    }

    bool try_aside(Angle heading, Fine length, Cylinder& last_met) const {
        const Spot& spot = monster_.spot;
        const FinePoint place = spot.position + from_polar(heading, length);
        NavAgent careful = agent_;
        if (!careful.is_airborne) careful.deepest_drop = std::min(careful.deepest_drop, careful.max_ledge_delta);
        const WalkResult stride = try_walk(world_.level, careful, spot, place);
        const auto is_walled = [&] {
            const FinePoint rim = place + from_polar(heading, to_fine(careful.radius) / 2);
            return try_walk(world_.level, careful, spot, rim).blocker != WalkBlocker::nothing;
        };
        if (stride.blocker != WalkBlocker::nothing || is_crowded(end_of(stride, place), last_met) || is_walled() ||
            avoids_media_at(world_, monster_, {stride.polygon, place}))
            return false;

        if (stride.polygon != spot.polygon) rejoin_route(stride.polygon);
        monster_.facing = heading & (full_turn - 1);
        move_monster(world_, monster_, stride, place);
        return true;
    }

    /// Having stepped into another polygon, it drops the waypoints that led there.
    void rejoin_route(Index entered) const {
        std::vector<Waypoint>& route = monster_.route;
        const auto there = std::find_if(route.rbegin(), route.rend(),
                                        [entered](const Waypoint& next) { return next.polygon == entered; });
        if (there == route.rend()) {
            monster_.needs_path = true;
        } else if (there != route.rbegin()) {
            route.erase(there.base() - 1, route.end());
        }
    }

    World& world_;
    Index index_;
    Monster& monster_;
    const MonsterType& type_;
    const NavAgent& agent_;
};

}  // namespace

FollowResult follow_path(World& world, Index monster) {
    return Walk(world, monster).go();
}

}  // namespace talus
