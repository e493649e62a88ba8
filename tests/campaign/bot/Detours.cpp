#include "bot/Detours.h"

#include <algorithm>

#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Inventory/Items.h"

namespace talus::bot {
namespace {

constexpr int ticks_between_looks = 10;
constexpr int longest_errand = 30 * ticks_per_second;
constexpr Fine detour_for_ammunition = wu(5);
constexpr Fine detour_for_a_weapon = wu(10);
constexpr Fine detour_for_a_recharger = wu(16);
constexpr int shield_worth_a_detour = 50;

bool sees(const World& world, const Spot& spot) {
    const Player& player = world.players[0];
    return has_line_of_sight(world.level, {player.polygon, player.position, player.eye()}, spot.raised_by(wu(0.2)),
                             SightBlocker::opaque);
}

/// How far it is worth going for; 0 if it is not wanted.
Fine worth_of(const World& world, const Item& item) {
    const ItemType& type = world.settings.play.items[item.type];
    const PlayerSettings& rules = world.settings.play.player;
    for (Index i = 0; i < count_of(rules.shield_items); ++i) {
        if (rules.shield_items[i] == item.type)
            return rules.shield_levels[i] - world.players[0].vitals.health >= shield_worth_a_detour
                       ? detour_for_a_weapon
                       : 0;
    }
    if (type.kind == ItemKind::power_up || count_carried(world, 0, item.type) >= type.limit) return 0;
    return type.kind == ItemKind::ammunition ? detour_for_ammunition : detour_for_a_weapon;
}

NavGoal goal_for(const World& world, const Item& item, Fine longest) {
    NavGoal goal = goal_at(world, item.spot.position, wu(0.55), {&item.spot.polygon, 1});
    goal.longest_detour = longest;
    return goal;
}

}  // namespace

void Detours::look_for_target(const World& world) {
    if (world.ticks % ticks_between_looks != 0) return;
    for (const Usable& fitting : fittings_of(world)) {
        const Waypoint before{fitting.polygon, fitting.position + scaled(fitting.outward, 1, 100)};
        const bool is_known = std::any_of(rechargers_.begin(), rechargers_.end(),
                                          [&](const Usable& known) { return known.side == fitting.side; });
        if (is_recharger(world, fitting) && !is_known &&
            length_of(before.position - world.players[0].position) < wu(8) &&
            sees(world, {before.polygon, before.position, floor_at(world, before) + wu(0.3)}))
            rechargers_.push_back(fitting);
    }
}

bool Detours::seek_recharger(const World& world, NavGrid& chart, int daring) {
    if (is_recharging()) return true;
    if (world.ticks < next_recharge_tick_ || !world.players[0].grounded) return false;
    const FinePoint here = world.players[0].position;
    std::sort(rechargers_.begin(), rechargers_.end(), [&](const Usable& a, const Usable& b) {
        return std::pair(length_of(a.position - here), a.side) < std::pair(length_of(b.position - here), b.side);
    });
    for (const Usable& fitting : rechargers_) {
        if (shield_from(world, fitting) < shield_worth_a_detour && oxygen_from(world, fitting) < full_oxygen / 2)
            continue;
        next_recharge_tick_ = world.ticks + 2 * ticks_per_second;
        const Fine longest = detour_for_a_recharger * daring / 10;
        if (chart.find_way(world, UseTask(fitting, longest).goal(world), {}).places.empty()) continue;
        errand_ = UseTask(fitting, 2 * longest);
        ticks_on_errand_ = 0;
        return true;
    }
    return false;
}

void Detours::seek_item(const World& world, NavGrid& chart, int daring) {
    const FinePoint here = world.players[0].position;
    ticks_on_errand_ = 0;
    const Item* nearest = nullptr;
    const auto distance_to = [&](const Item& item) { return length_of(item.spot.position - here); };
    for (const Item& item : world.items) {
        const bool was_tried = std::count(fetched_.begin(), fetched_.end(), item.id) > 0 ||
                               std::any_of(tried_.begin(), tried_.end(), [&](const UnreachableItem& tried) {
                                   return tried.item == item.id && length_of(tried.from - here) < wu(2);
                               });
        if (!item.is_hidden && distance_to(item) < worth_of(world, item) * daring / 10 && !was_tried &&
            (nearest == nullptr || distance_to(item) < distance_to(*nearest)) && sees(world, item.spot))
            nearest = &item;
    }
    if (nearest == nullptr) return;
    const Fine longest = worth_of(world, *nearest) * daring / 7;
    if (chart.find_way(world, goal_for(world, *nearest, longest), {}).places.empty()) {
        tried_.push_back({nearest->id, here});
    } else {
        fetched_.push_back(nearest->id);
        errand_ = ItemDetour{nearest->id, 2 * longest};
    }
}

bool Detours::advance(const World& world, NavGrid& chart, int daring, bool is_aiming, Random& random,
                      PlayerInput& input) {
    if (errand_.index() == 0 && world.ticks % ticks_between_looks == 0 && world.players[0].grounded &&
        !seek_recharger(world, chart, daring))
        seek_item(world, chart, daring);
    if (errand_.index() == 0) return false;

    TaskStatus progress{true};
    if (auto* const visit = std::get_if<UseTask>(&errand_)) {
        progress = visit->advance(world, chart, is_aiming, random, input);
        next_recharge_tick_ = world.ticks + (progress.is_done ? 0 : longest_errand);
    } else {
        auto& fetching = std::get<ItemDetour>(errand_);
        const auto item = std::find_if(world.items.begin(), world.items.end(),
                                       [&](const Item& lying) { return lying.id == fetching.item; });
        if (item != world.items.end())
            progress = fetching.walker.advance(world, chart, goal_for(world, *item, fetching.longest), is_aiming,
                                               random, input);
    }
    if (progress.is_done || !progress.failure.empty() || ++ticks_on_errand_ > longest_errand) errand_ = {};
    return true;
}

}  // namespace talus::bot
