#include "bot/PathFollower.h"

#include <fmt/core.h>

#include <algorithm>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Player/PlayerPhysics.h"
#include "bot/Controls.h"

namespace talus::bot {
namespace {

constexpr int patience_with_no_way = 10 * ticks_per_second;
constexpr int max_ticks_without_progress = 40 * ticks_per_second;
constexpr int replan_ticks = 20;
/// How many places ahead it looks for doors and drops, and how many it may cut across.
constexpr Index foresight = 8;
constexpr Index longest_cut = 4;

constexpr Fine speed_on_ice = wu(0.06);
/// Nothing steers a fall, and at a run it carries a long way.
constexpr Fine speed_at_a_brink = wu(0.035);

/// Whether a swimmer must sink, to get under something.
bool must_dive(const World& world, std::span<const Waypoint> ahead) {
    const Player& player = world.players[0];
    return std::any_of(ahead.begin(), ahead.end(), [&](const Waypoint& place) {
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

std::string text_of(FinePoint place) {
    return fmt::format("{:.2f},{:.2f}", fine_to_world(place.x), fine_to_world(place.y));
}

void PathFollower::plan(const World& world, NavGrid& chart, const NavGoal& goal) {
    way_ = chart.find_way(world, goal, shunned_);
    place_ = 0;
    ticks_since_planning_ = 0;
}

bool PathFollower::keep_place(const World& world) {
    if (way_.places.empty()) return false;
    const Waypoint here = whereabouts(world);
    const auto distance_to = [&](Index i) { return length_of(way_.places[i].position - here.position); };
    const auto leads_to = [&](Index i) {
        const WalkTrace way = passage(world, here, way_.places[i].position, MoverTiming::in_time);
        return way.is_open && way.polygon == way_.places[i].polygon;
    };
    const Index end = std::min(place_ + foresight, count_of(way_.places));
    for (Index i = place_ + 1; i < end; ++i) {
        if (distance_to(i) <= distance_to(place_) && leads_to(i)) place_ = i;
    }
    return distance_to(place_) < wu(0.7) && (leads_to(place_) || leads_to(std::min(place_ + 1, end - 1)));
}

Index PathFollower::place_to_make_for(const World& world, Index last) const {
    Index aim = std::min(place_ + 1, last);
    while (aim < std::min(place_ + longest_cut, last) &&
           is_plain_walk(world, whereabouts(world), way_.places[aim + 1].position))
        ++aim;
    if (is_steep(world, whereabouts(world))) aim = std::min(place_ + longest_cut, last);
    // Places that walls have pushed together are no guide to a direction.
    while (aim < last && length_of(way_.places[aim].position - world.players[0].position) < wu(0.15)) ++aim;
    return aim;
}

void PathFollower::follow(const World& world, bool is_aiming, PlayerInput& input) {
    const Player& player = world.players[0];
    const std::vector<Waypoint>& places = way_.places;
    const auto distance_to = [&](Index i) { return length_of(places[i].position - player.position); };

    Index last = std::min(place_ + foresight, count_of(places) - 1);
    Fine speed = hold_at(world, player.polygon) < fixed_one / 2 ? speed_on_ice : fine_per_world;
    WalkTrace shut;
    for (Index i = place_; i < last; ++i) {
        const WalkTrace way =
            passage(world, i == place_ ? whereabouts(world) : places[i], places[i + 1].position, MoverTiming::now);
        if (way.drop > wu(0.5) && i < place_ + longest_cut) speed = std::min(speed, speed_at_a_brink);
        if (way.is_open || !way.can_change) continue;
        shut = way;
        last = i;
    }
    is_waiting_ = !shut.is_open && distance_to(last) < wu(0.6);

    const Index aim = place_to_make_for(world, last);
    const bool must_stop = !shut.is_open || last == count_of(places) - 1;
    if (must_stop) speed = std::min(speed, speed_to_stop_in(world, distance_to(last)));

    if (immersion_of(world, player).eye &&
        (must_dive(world, std::span(places).subspan(place_, last - place_ + 1)) ||
         (last == count_of(places) - 1 && distance_to(last) < wu(0.3))))
        let_go(ActionFlag::run, input);
    if (must_stop && aim == last) {
        approach(world, places[last].position, input);
    } else {
        drive(world, scaled(places[aim].position - player.position, speed, std::max(distance_to(aim), 1)), input);
    }

    const FinePoint ahead = places[shut.is_open ? std::min(aim + 2, last) : last + 1].position;
    if (!is_aiming) {
        if (length_of(ahead - player.position) > wu(0.1)) face(world, ahead, input);
        if (std::abs(player.pitch) > 3 * fine_step) look_to(world, 0, input);
    }
    if (!shut.is_open) open_door(world, shut.beyond, ahead, input);
}

void PathFollower::note_sticking(const World& world, Random& random) {
    const FinePoint position = world.players[0].position;
    if (is_waiting_ || length_of(position - anchor_) > wu(0.3)) {
        anchor_ = position;
        ticks_at_anchor_ = 0;
    }
    if (++ticks_at_anchor_ < ticks_per_second) return;
    ticks_at_anchor_ = 0;
    shunned_.push_back(way_.places[std::min(place_ + 2, count_of(way_.places) - 1)].position);
    way_.places.clear();
    const FinePoint aside = from_polar(static_cast<Angle>(random.up_to(full_turn - 1)), wu(0.8));
    if (!is_plain_walk(world, whereabouts(world), position + aside)) return;
    wriggle_ = scaled(aside, 1, 12);
    wriggling_ticks_ = 10;
}

TaskStatus PathFollower::advance(const World& world, NavGrid& chart, const NavGoal& goal, bool is_aiming,
                                 Random& random, PlayerInput& input) {
    const Player& player = world.players[0];
    const bool has_a_hold = player.grounded || immersion_of(world, player).feet;
    const bool is_at_end = !way_.places.empty() && place_ + longest_cut >= count_of(way_.places) &&
                           length_of(way_.places.back().position - player.position) < wu(0.1);
    if (has_a_hold && (is_at_end || (length_of(goal.position - player.position) <= goal.radius &&
                                     goal.accepts(whereabouts(world)))))
        return {true};
    if (wriggling_ticks_ > 0) {
        --wriggling_ticks_;
        drive(world, wriggle_, input);
        return {};
    }

    ++ticks_since_planning_;
    const bool is_lost = !keep_place(world);
    const int ticks_to_replan = way_.places.empty() && ticks_without_a_way_ > 0 ? 3 * replan_ticks
                                : is_lost                                       ? replan_ticks / 4
                                : is_waiting_                                   ? 3 * replan_ticks
                                                                                : max_ticks_without_progress;
    if (has_a_hold && ticks_since_planning_ >= ticks_to_replan) plan(world, chart, goal);
    if (way_.places.empty()) {
        drive(world, {}, input);
        if (++ticks_without_a_way_ < (goal.longest_detour ? replan_ticks : patience_with_no_way)) return {};
        return {false,
                fmt::format("it finds no way there; the nearest that it can get is {}", text_of(way_.nearest)),
                true};
    }
    ticks_without_a_way_ = 0;

    const Index places_left = count_of(way_.places) - place_;
    ticks_no_nearer_ = places_left < fewest_places_left_ ? 0 : ticks_no_nearer_ + 1;
    fewest_places_left_ = std::min(fewest_places_left_, places_left);
    if (ticks_no_nearer_ > max_ticks_without_progress)
        return {false, is_waiting_ ? "the way ahead does not open" : "it gets no nearer"};
    follow(world, is_aiming, input);
    note_sticking(world, random);
    return {};
}

}  // namespace talus::bot
