#include "bot/HuntTask.h"

#include <algorithm>

#include "bot/Combat.h"
#include "bot/Controls.h"

namespace talus::bot {
namespace {

constexpr int hunt_replan_ticks = 3 * ticks_per_second;
constexpr int max_ticks_per_target = 24 * ticks_per_second;

/// A place with a clear shot at `monster`. The radius alternates between near and far, since either may be
/// unreachable.
NavGoal firing_position(const World& world, Index monster, int plans_made) {
    return {world.monsters[monster].spot.position, wu(plans_made % 2 == 0 ? 3 : 8),
            [&world, monster](const Waypoint& place) {
                const Spot eye{place.polygon, place.position, floor_at(world, place) + wu(0.6)};
                return !is_steep(world, place) && !is_harmful(world, place) &&
                       aim_point(world, eye, monster).has_value();
            }};
}

}  // namespace

bool HuntTask::is_wanted(const World& world, const RouteStep& step, Index monster) const {
    const Monster& enemy = world.monsters[monster];
    return is_enemy(world, enemy) && !enemy.is_hidden && std::ranges::count(given_up_, enemy.id) == 0 &&
           length_of(enemy.spot.position - step.at) < step.within.value_or(wu(8));
}

TaskStatus HuntTask::advance(const World& world, NavGrid& grid, const RouteStep& step, bool is_aiming,
                             Random& random, PlayerInput& input) {
    if (target_ == none || !is_wanted(world, step, target_)) {
        const auto distance_to = [&](Index i) {
            return length_of(world.monsters[i].spot.position - world.players[0].position);
        };
        target_ = none;
        for (Index i = 0; i < count_of(world.monsters); ++i) {
            if (is_wanted(world, step, i) && (target_ == none || distance_to(i) < distance_to(target_)))
                target_ = i;
        }
        if (target_ == none) return {true};
        ticks_without_damage_ = 0;
    }
    const Monster& enemy = world.monsters[target_];
    if (ticks_without_damage_ % hunt_replan_ticks == 0) follower_ = {};
    const NavGoal goal = firing_position(world, target_, ticks_without_damage_ / hunt_replan_ticks);
    if (follower_.advance(world, grid, goal, is_aiming, random, input).is_done && !is_aiming)
        face(world, enemy.spot.position, input);

    ticks_without_damage_ = enemy.health < target_health_ ? 0 : ticks_without_damage_ + 1;
    target_health_ = enemy.health;
    if (ticks_without_damage_ > max_ticks_per_target) given_up_.push_back(enemy.id);
    return {};
}

}  // namespace talus::bot
