#include "bot/PathFollower.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Player/PlayerPhysics.h"
#include "bot/Controls.h"

namespace talus::bot {
namespace {

constexpr int max_ticks_without_path = 10 * ticks_per_second;
constexpr int max_ticks_without_progress = 40 * ticks_per_second;
constexpr int replan_ticks = 20;
/// How many waypoints ahead to check for doors and drops, and how many a shortcut may skip.
constexpr Index lookahead = 8;
constexpr Index max_shortcut = 4;

constexpr Fine speed_on_ice = wu(0.06);
/// Top speed near a drop: a fall cannot be steered, and at a run it carries a long way.
constexpr Fine speed_near_drop = wu(0.035);

/// Whether a swimming player must sink to pass under a ceiling ahead.
bool must_dive(const World& world, std::span<const Waypoint> ahead) {
    const Player& player = world.players[0];
    return std::ranges::any_of(ahead, [&](const Waypoint& place) {
        const Polygon& polygon = world.level.polygons[place.polygon];
        const Fine ceiling = polygon.ceiling.surface.height_at(place.position);
        return ceiling < player.feet + wu(0.95) && player.feet > floor_at(world, place) + wu(0.05);
    });
}

void open_door(const World& world, Index polygon, FinePoint place, PlayerInput& input) {
    const Index platform = platform_in(world.level, polygon);
    const Player& player = world.players[0];
    const bool faces_it = std::abs(angle_delta(to_whole_angle(player.yaw), angle_of(place - player.position))) < 24;
    if (platform != none && is_usable_door(world, platform) && !world.platforms[platform].is_active && faces_it &&
        length_of(place - player.position) < wu(1.3) && !player.held_action)
        input.hold(ActionFlag::action);
}

}  // namespace

std::string format_point(FinePoint place) {
    return fmt::format("{:.2f},{:.2f}", fine_to_world(place.x), fine_to_world(place.y));
}

void PathFollower::plan(const World& world, NavGrid& grid, const NavGoal& goal) {
    path_ = grid.find_path(world, goal, avoided_);
    waypoint_ = 0;
    ticks_since_planning_ = 0;
}

bool PathFollower::track_waypoint(const World& world) {
    if (path_.waypoints.empty()) return false;
    const Waypoint here = player_waypoint(world);
    const auto distance_to = [&](Index i) { return length_of(path_.waypoints[i].position - here.position); };
    const auto leads_to = [&](Index i) {
        const WalkTrace trace = trace_walk(world, here, path_.waypoints[i].position, MoverTiming::eventually);
        return trace.is_open && trace.polygon == path_.waypoints[i].polygon;
    };
    const Index end = std::min(waypoint_ + lookahead, count_of(path_.waypoints));
    for (Index i = waypoint_ + 1; i < end; ++i) {
        if (distance_to(i) <= distance_to(waypoint_) && leads_to(i)) waypoint_ = i;
    }
    return distance_to(waypoint_) < wu(0.7) && (leads_to(waypoint_) || leads_to(std::min(waypoint_ + 1, end - 1)));
}

Index PathFollower::shortcut_waypoint(const World& world, Index last) const {
    Index aim = std::min(waypoint_ + 1, last);
    while (aim < std::min(waypoint_ + max_shortcut, last) &&
           is_safe_walk(world, player_waypoint(world), path_.waypoints[aim + 1].position))
        ++aim;
    if (is_steep(world, player_waypoint(world))) aim = std::min(waypoint_ + max_shortcut, last);
    // Skip waypoints that are too close to give a direction.
    while (aim < last && length_of(path_.waypoints[aim].position - world.players[0].position) < wu(0.15)) ++aim;
    return aim;
}

void PathFollower::follow(const World& world, bool is_aiming, PlayerInput& input) {
    assert(is_index_of(waypoint_, path_.waypoints));
    const Player& player = world.players[0];
    const std::vector<Waypoint>& waypoints = path_.waypoints;
    const auto distance_to = [&](Index i) { return length_of(waypoints[i].position - player.position); };

    Index last = std::min(waypoint_ + lookahead, count_of(waypoints) - 1);
    Fine speed = traction_at(world, player.polygon) < fixed_one / 2 ? speed_on_ice : fine_per_world;
    WalkTrace blocked;
    for (Index i = waypoint_; i < last; ++i) {
        const WalkTrace trace = trace_walk(world, i == waypoint_ ? player_waypoint(world) : waypoints[i],
                                           waypoints[i + 1].position, MoverTiming::now);
        if (trace.drop > wu(0.5) && i < waypoint_ + max_shortcut) speed = std::min(speed, speed_near_drop);
        if (trace.is_open || !trace.can_change) continue;
        blocked = trace;
        last = i;
    }
    is_waiting_ = !blocked.is_open && distance_to(last) < wu(0.6);

    const Index aim = shortcut_waypoint(world, last);
    const bool must_stop = !blocked.is_open || last == count_of(waypoints) - 1;
    if (must_stop) speed = std::min(speed, speed_to_stop_in(world, distance_to(last)));

    if (immersion_of(world, player).eye &&
        (must_dive(world, std::span(waypoints).subspan(waypoint_, last - waypoint_ + 1)) ||
         (last == count_of(waypoints) - 1 && distance_to(last) < wu(0.3))))
        release(ActionFlag::run, input);
    if (must_stop && aim == last) {
        approach(world, waypoints[last].position, input);
    } else {
        drive(world, scaled(waypoints[aim].position - player.position, speed, std::max(distance_to(aim), 1)),
              input);
    }

    const FinePoint ahead = waypoints[blocked.is_open ? std::min(aim + 2, last) : last + 1].position;
    if (!is_aiming) {
        if (length_of(ahead - player.position) > wu(0.1)) face(world, ahead, input);
        if (std::abs(player.pitch) > 3 * fine_step) look_to(world, 0, input);
    }
    if (!blocked.is_open) open_door(world, blocked.beyond, ahead, input);
}

void PathFollower::check_stuck(const World& world, Random& random) {
    const FinePoint position = world.players[0].position;
    if (is_waiting_ || length_of(position - stuck_position_) > wu(0.3)) {
        stuck_position_ = position;
        stuck_ticks_ = 0;
    }
    if (++stuck_ticks_ < ticks_per_second) return;
    stuck_ticks_ = 0;
    avoided_.push_back(path_.waypoints[std::min(waypoint_ + 2, count_of(path_.waypoints) - 1)].position);
    path_.waypoints.clear();
    const FinePoint aside = from_polar(static_cast<Angle>(random.up_to(full_turn - 1)), wu(0.8));
    if (!is_safe_walk(world, player_waypoint(world), position + aside)) return;
    unstick_velocity_ = scaled(aside, 1, 12);
    unstick_ticks_ = 10;
}

TaskStatus PathFollower::advance(const World& world, NavGrid& grid, const NavGoal& goal, bool is_aiming,
                                 Random& random, PlayerInput& input) {
    const Player& player = world.players[0];
    const bool has_footing = player.grounded || immersion_of(world, player).feet;
    const bool is_at_end = !path_.waypoints.empty() && waypoint_ + max_shortcut >= count_of(path_.waypoints) &&
                           length_of(path_.waypoints.back().position - player.position) < wu(0.1);
    if (has_footing && (is_at_end || (length_of(goal.position - player.position) <= goal.radius &&
                                      goal.accepts(player_waypoint(world)))))
        return {true};
    if (unstick_ticks_ > 0) {
        --unstick_ticks_;
        drive(world, unstick_velocity_, input);
        return {};
    }

    ++ticks_since_planning_;
    const bool is_lost = !track_waypoint(world);
    const int ticks_to_replan = path_.waypoints.empty() && ticks_without_path_ > 0 ? 3 * replan_ticks
                                : is_lost                                          ? replan_ticks / 4
                                : is_waiting_                                      ? 3 * replan_ticks
                                                                                   : max_ticks_without_progress;
    if (has_footing && ticks_since_planning_ >= ticks_to_replan) plan(world, grid, goal);
    if (path_.waypoints.empty()) {
        drive(world, {}, input);
        if (++ticks_without_path_ < (goal.longest_detour ? replan_ticks : max_ticks_without_path)) return {};
        return {
            false,
            fmt::format("it finds no way there; the nearest that it can get is {}", format_point(path_.nearest)),
            true};
    }
    ticks_without_path_ = 0;

    const Index waypoints_left = count_of(path_.waypoints) - waypoint_;
    ticks_without_progress_ = waypoints_left < min_waypoints_left_ ? 0 : ticks_without_progress_ + 1;
    min_waypoints_left_ = std::min(min_waypoints_left_, waypoints_left);
    if (ticks_without_progress_ > max_ticks_without_progress)
        return {false, is_waiting_ ? "the way ahead does not open" : "it gets no nearer"};
    follow(world, is_aiming, input);
    check_stuck(world, random);
    return {};
}

}  // namespace talus::bot
