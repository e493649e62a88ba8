#include "bot/HuntTask.h"

#include <algorithm>

#include "bot/Combat.h"
#include "bot/Controls.h"

namespace talus::bot {
namespace {

constexpr int hunt_replan_ticks = 3 * ticks_per_second;
constexpr int max_ticks_per_target = 24 * ticks_per_second;

/// It tries near the foe and far from it by turns, since either may be out of reach.
NavGoal vantage_on(const World& world, Index monster, int plans_made) {
    return {world.monsters[monster].spot.position, wu(plans_made % 2 == 0 ? 3 : 8),
            [&world, monster](const Waypoint& place) {
                const Spot eye{place.polygon, place.position, floor_at(world, place) + wu(0.6)};
                return !is_steep(world, place) && !is_harmful(world, place) &&
                       mark_on(world, eye, monster).has_value();
            }};
}

}  // namespace

bool HuntTask::is_wanted(const World& world, const RouteStep& step, Index monster) const {
    const Monster& foe = world.monsters[monster];
    return is_foe(world, foe) && !foe.is_hidden && std::count(spared_.begin(), spared_.end(), foe.id) == 0 &&
           length_of(foe.spot.position - step.at) < step.within.value_or(wu(8));
}

TaskStatus HuntTask::advance(const World& world, NavGrid& chart, const RouteStep& step, bool is_aiming,
                             Random& random, PlayerInput& input) {
    if (quarry_ == none || !is_wanted(world, step, quarry_)) {
        const auto distance_to = [&](Index i) {
            return length_of(world.monsters[i].spot.position - world.players[0].position);
        };
        quarry_ = none;
        for (Index i = 0; i < count_of(world.monsters); ++i) {
            if (is_wanted(world, step, i) && (quarry_ == none || distance_to(i) < distance_to(quarry_)))
                quarry_ = i;
        }
        if (quarry_ == none) return {true};
        fruitless_ticks_ = 0;
    }
    const Monster& foe = world.monsters[quarry_];
    if (fruitless_ticks_ % hunt_replan_ticks == 0) walker_ = {};
    const NavGoal goal = vantage_on(world, quarry_, fruitless_ticks_ / hunt_replan_ticks);
    if (walker_.advance(world, chart, goal, is_aiming, random, input).is_done && !is_aiming)
        face(world, foe.spot.position, input);

    fruitless_ticks_ = foe.health < quarry_health_ ? 0 : fruitless_ticks_ + 1;
    quarry_health_ = foe.health;
    if (fruitless_ticks_ > max_ticks_per_target) spared_.push_back(foe.id);
    return {};
}

}  // namespace talus::bot
