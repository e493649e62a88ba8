// Walking a monster along its path, past doors, lifts, media and other actors.
#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Mechanisms/Platforms.h"
#include "GameWorld/MonsterAI/Think.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/ActorCollision.h"

namespace talus {
namespace {

using enum MonsterFlag;

/// How far beyond its radius a monster looks for doors and ledges.
constexpr Units look_ahead_distance = 128;
constexpr Fine sniping_height = fine_per_world / 2;
/// A monster steps on or off a moving lift when the floors are within this distance.
constexpr Fine lift_tolerance = to_fine(64);
/// A flying monster waits at an opening until it is this close to the height that it needs.
constexpr Fine flying_tolerance = to_fine(256);
/// A monster does not turn to face a waypoint that is nearer than this.
constexpr Fine min_turn_distance = to_fine(32);
constexpr Angle avoidance_step = full_turn / 16;
/// After avoiding other actors for this long, a monster replans.
constexpr int max_detour_ticks = ticks_per_second;
constexpr int max_wait_ticks = 20 * ticks_per_second;
constexpr int deactivation_odds = 8;

/// One tick of one monster's path following.
class PathFollower {
public:
    PathFollower(World& world, Index monster)
        : world_(world),
          index_(monster),
          monster_(world.monsters[monster]),
          type_(type_of(world, monster_)),
          agent_(nav_agent_of(world, monster_.type)) {}

    FollowResult advance() {
        std::vector<Waypoint>& route = monster_.route;
        while (!route.empty() && route.back().position == monster_.spot.position) route.pop_back();
        if (route.empty()) return FollowResult::arrived;

        for (Fine left = speed_toward(route.back().position); left > 0 && !route.empty() && monster_.is_free();) {
            if (const FollowResult result = look_ahead(); result != FollowResult::moved) return result;
            const FinePoint offset = route.back().position - monster_.spot.position;
            const Fine distance = length_of(offset);
            const FinePoint place =
                distance <= left ? route.back().position : monster_.spot.position + scaled(offset, left, distance);
            if (distance > min_turn_distance) monster_.facing = angle_of(offset);

            const WalkResult walk = try_walk(world_.level, agent_, monster_.spot, place);
            if (walk.blocker != WalkBlocker::nothing) return FollowResult::blocked;
            if (avoids_media_at(world_, monster_, {walk.polygon, place}))
                return monster_.lock == TargetLock::locked ? wait() : FollowResult::blocked;
            if (const Actor other = blocking_actor(world_, own_body(), end_of(walk, place)); other.exists())
                return collide_with(cylinder_of(world_, other), offset, left);
            move_monster(world_, monster_, walk, place);
            if (distance <= left) route.pop_back();
            left -= distance;
        }
        monster_.blocked_ticks = std::max(monster_.blocked_ticks - 1, 0);
        return FollowResult::moved;
    }

private:
    const Polygon& polygon(Index index) const { return world_.level.polygons[index]; }

    /// The horizontal distance to cover in this tick.
    Fine speed_toward(FinePoint place) const {
        std::int64_t speed = to_fine(std::clamp(type_.speed, 0, to_units(max_move_per_tick)));
        if (has(type_, is_alien)) speed = alien_speed(world_, static_cast<Fine>(speed));
        if (monster_.is_berserk) speed += speed / 2;
        if (agent_.is_airborne || !monster_.is_grounded) return static_cast<Fine>(speed);

        const Polygon& ground = polygon(monster_.spot.polygon);
        // With full traction, a monster reaches full speed at once.
        const Fixed traction = traction_in(world_.level, ground, agent_.grip);
        monster_.speed_fraction =
            traction >= fixed_one
                ? fixed_one
                : std::min(monster_.speed_fraction + std::max(traction / 4, fixed_one / 64), fixed_one);
        speed = speed * monster_.speed_fraction / fixed_one;
        if (ground.floor.surface.is_level()) return static_cast<Fine>(speed);
        const Gradient grade = ground.floor.surface.gradient_at(monster_.spot.position);
        return static_cast<Fine>(
            speed * slope_speed_factor(place - monster_.spot.position, grade, world_.level.slope_settings) /
            fixed_one);
    }

    FollowResult wait() const {
        return ++monster_.blocked_ticks > max_wait_ticks ? FollowResult::blocked : FollowResult::waiting;
    }

    /// Decides whether to cross the next line or wait, once the line is near.
    FollowResult look_ahead() const {
        const std::vector<Waypoint>& route = monster_.route;
        const Waypoint& next = route.size() > 1 && route.back().polygon == monster_.spot.polygon
                                   ? route[route.size() - 2]
                                   : route.back();
        const Index here = monster_.spot.polygon;
        if (next.polygon == here ||
            is_longer_than(next.position - monster_.spot.position, to_fine(agent_.radius + look_ahead_distance)))
            return FollowResult::moved;

        const Fine step = step_between(polygon(here).floor, polygon(next.polygon).floor, next.position);
        const bool is_open = can_cross(polygon(here), polygon(next.polygon), next.position, agent_);
        for (const Index side : {next.polygon, here}) {
            const Index platform = platform_in(world_.level, side);
            if (platform != none && must_wait_for(platform, side == here, is_open, step)) return wait();
        }
        if (agent_.is_airborne) return clears_opening(next) ? FollowResult::moved : wait();
        const bool keeps_high_ground =
            has(type_, snipes) && monster_.lock == TargetLock::locked && step < -sniping_height;
        return keeps_high_ground ? wait() : FollowResult::moved;
    }

    bool must_wait_for(Index platform, bool is_aboard, bool is_open, Fine step) const {
        const Platform& definition = world_.level.platforms[platform];
        const PlatformState& state = world_.platforms[platform];
        const bool is_door = definition.has(PlatformFlag::is_door);
        if (is_open)
            return !is_door && !agent_.is_airborne && state.is_active && state.waiting == 0 &&
                   std::abs(step) > lift_tolerance;
        const bool can_activate = is_door ? can_open_door(world_.level, platform, agent_)
                                          : is_aboard && definition.has(PlatformFlag::is_monster_controllable);
        if (can_activate && !state.is_active && (!is_door || (world_.ticks & type_.door_retry_mask) == 0))
            switch_platform(world_, platform, true);
        return state.is_active || (can_activate && !(definition.has(PlatformFlag::runs_once) && state.has_run));
    }

    /// Sets the altitude needed for an opening, and returns whether the monster is close enough to it.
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

    Spot end_of(const WalkResult& walk, FinePoint place) const {
        return {walk.polygon, place, monster_.is_grounded ? walk.floor : monster_.spot.z};
    }

    /// A sidestep is usually blocked by the same actor as the last, so that actor is tested first.
    bool is_blocked_by_actor(const Spot& end, Cylinder& last_blocker) const {
        if (is_still_blocking(world_, last_blocker, own_body(), end)) return true;
        const Actor other = blocking_actor(world_, own_body(), end);
        if (other.exists()) last_blocker = cylinder_of(world_, other);
        return other.exists();
    }

    FollowResult collide_with(const Cylinder& body, FinePoint offset, Fine length) {
        if (attitude_to(world_, monster_, body.actor) == Attitude::hostile && !has(type_, cannot_attack)) {
            lock_on(world_, index_, body.actor);
            if (has(type_, is_kamikaze)) start_dying(world_, index_, MonsterAction::dying_hard);
            return FollowResult::waiting;
        }
        if (body.actor.is_monster()) share_target(body.actor.index);
        if (!monster_.is_awake) return FollowResult::waiting;

        // Skip the waypoints that the other actor is standing on.
        std::vector<Waypoint>& route = monster_.route;
        while (!route.empty() && !is_longer_than(route.back().position - body.base.position,
                                                 body.radius + to_fine(agent_.radius) - 1))
            route.pop_back();
        monster_.blocked_ticks += 2;
        const bool has_stepped = avoid(body, offset, length);
        if (monster_.blocked_ticks < 2 * max_detour_ticks)
            return has_stepped ? FollowResult::moved : FollowResult::waiting;
        monster_.passing_side = world_.random.up_to(1) == 0 ? 1 : -1;
        return FollowResult::blocked;
    }

    void share_target(Index other) const {
        const Monster& met = world_.monsters[other];
        if (monster_.lock != TargetLock::unlocked) return;
        if (met.lock == TargetLock::locked && attitude_to(world_, monster_, met.target) == Attitude::hostile) {
            lock_on(world_, index_, met.target);
        } else if (monster_.blocked_ticks == 0 && monster_.goal == none &&
                   world_.random.up_to(deactivation_odds - 1) == 0) {
            monster_.is_awake = false;
            set_action(world_, monster_, MonsterAction::standing);
        }
    }

    /// Sidesteps at the smallest angle that is clear, preferring the side used last.
    bool avoid(Cylinder last_blocker, FinePoint offset, Fine length) const {
        // Two monsters wedged in a gap come free when either one backs off at random.
        const bool gives_way = monster_.blocked_ticks > max_detour_ticks && world_.random.up_to(3) == 0;
        const Angle ahead = angle_of(offset);
        for (const int side : {monster_.passing_side, -monster_.passing_side}) {
            for (Angle turn = avoidance_step; turn <= (gives_way ? half_turn : quarter_turn);
                 turn += avoidance_step) {
                if (!try_sidestep(ahead + side * turn, length, last_blocker)) continue;
                monster_.passing_side = side;
                return true;
            }
        }
        return false;
    }

    bool try_sidestep(Angle heading, Fine length, Cylinder& last_blocker) const {
        const Spot& spot = monster_.spot;
        const FinePoint place = spot.position + from_polar(heading, length);
        NavAgent cautious = agent_;
        if (!cautious.is_airborne)
            cautious.deepest_drop = std::min(cautious.deepest_drop, cautious.max_ledge_delta);
        const WalkResult walk = try_walk(world_.level, cautious, spot, place);
        const auto is_walled = [&] {
            const FinePoint rim = place + from_polar(heading, to_fine(cautious.radius) / 2);
            return try_walk(world_.level, cautious, spot, rim).blocker != WalkBlocker::nothing;
        };
        if (walk.blocker != WalkBlocker::nothing || is_blocked_by_actor(end_of(walk, place), last_blocker) ||
            is_walled() || avoids_media_at(world_, monster_, {walk.polygon, place}))
            return false;

        if (walk.polygon != spot.polygon) rejoin_path(walk.polygon);
        monster_.facing = heading & (full_turn - 1);
        move_monster(world_, monster_, walk, place);
        return true;
    }

    /// After sidestepping into another polygon, drops the waypoints that led there.
    void rejoin_path(Index entered) const {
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
    return PathFollower(world, monster).advance();
}

}  // namespace talus
