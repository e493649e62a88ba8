#include "bot/Detours.h"

#include <algorithm>

#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Inventory/Items.h"

namespace talus::bot {
namespace {

constexpr int ticks_between_looks = 10;
constexpr int max_detour_ticks = 30 * ticks_per_second;
constexpr Fine detour_for_ammunition = wu(5);
constexpr Fine detour_for_a_weapon = wu(10);
constexpr Fine detour_for_a_recharger = wu(16);
constexpr int shield_worth_a_detour = 50;

bool sees(const World& world, const Spot& spot) {
    const Player& player = world.players[0];
    return has_line_of_sight(world.level, {player.polygon, player.position, player.eye()}, spot.raised_by(wu(0.2)),
                             SightBlocker::opaque);
}

/// The longest detour that `item` is worth; 0 if the bot does not want it.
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

void Detours::note_rechargers(const World& world) {
    if (world.ticks % ticks_between_looks != 0) return;
    for (const Usable& usable : usables_of(world)) {
        const Waypoint before{usable.polygon, usable.position + scaled(usable.outward, 1, 100)};
        const bool is_known =
            std::ranges::any_of(rechargers_, [&](const Usable& known) { return known.side == usable.side; });
        if (is_recharger(world, usable) && !is_known &&
            length_of(before.position - world.players[0].position) < wu(8) &&
            sees(world, {before.polygon, before.position, floor_at(world, before) + wu(0.3)}))
            rechargers_.push_back(usable);
    }
}

bool Detours::seek_recharger(const World& world, NavGrid& grid, int range_tenths) {
    if (is_recharging()) return true;
    if (world.ticks < next_recharge_tick_ || !world.players[0].grounded) return false;
    const FinePoint here = world.players[0].position;
    std::sort(rechargers_.begin(), rechargers_.end(), [&](const Usable& a, const Usable& b) {
        return std::pair(length_of(a.position - here), a.side) < std::pair(length_of(b.position - here), b.side);
    });
    for (const Usable& usable : rechargers_) {
        if (shield_from(world, usable) < shield_worth_a_detour && oxygen_from(world, usable) < full_oxygen / 2)
            continue;
        next_recharge_tick_ = world.ticks + 2 * ticks_per_second;
        const Fine longest = detour_for_a_recharger * range_tenths / 10;
        if (grid.find_path(world, UseTask(usable, longest).goal(world), {}).waypoints.empty()) continue;
        detour_ = UseTask(usable, 2 * longest);
        detour_ticks_ = 0;
        return true;
    }
    return false;
}

void Detours::seek_item(const World& world, NavGrid& grid, int range_tenths) {
    const FinePoint here = world.players[0].position;
    detour_ticks_ = 0;
    const Item* nearest = nullptr;
    const auto distance_to = [&](const Item& item) { return length_of(item.spot.position - here); };
    for (const Item& item : world.items) {
        const bool was_tried = std::ranges::count(fetched_, item.id) > 0 ||
                               std::ranges::any_of(unreachable_, [&](const UnreachableItem& tried) {
                                   return tried.item == item.id && length_of(tried.from - here) < wu(2);
                               });
        if (!item.is_hidden && distance_to(item) < worth_of(world, item) * range_tenths / 10 && !was_tried &&
            (nearest == nullptr || distance_to(item) < distance_to(*nearest)) && sees(world, item.spot))
            nearest = &item;
    }
    if (nearest == nullptr) return;
    const Fine longest = worth_of(world, *nearest) * range_tenths / 7;
    if (grid.find_path(world, goal_for(world, *nearest, longest), {}).waypoints.empty()) {
        unreachable_.push_back({nearest->id, here});
    } else {
        fetched_.push_back(nearest->id);
        detour_ = ItemDetour{nearest->id, 2 * longest};
    }
}

bool Detours::advance(const World& world, NavGrid& grid, int range_tenths, bool is_aiming, Random& random,
                      PlayerInput& input) {
    if (detour_.index() == 0 && world.ticks % ticks_between_looks == 0 && world.players[0].grounded &&
        !seek_recharger(world, grid, range_tenths))
        seek_item(world, grid, range_tenths);
    if (detour_.index() == 0) return false;

    TaskStatus status{true};
    if (auto* const use_task = std::get_if<UseTask>(&detour_)) {
        status = use_task->advance(world, grid, is_aiming, random, input);
        next_recharge_tick_ = world.ticks + (status.is_done ? 0 : max_detour_ticks);
    } else {
        auto& fetching = std::get<ItemDetour>(detour_);
        const auto item =
            std::ranges::find_if(world.items, [&](const Item& lying) { return lying.id == fetching.item; });
        if (item != world.items.end())
            status = fetching.follower.advance(world, grid, goal_for(world, *item, fetching.longest), is_aiming,
                                               random, input);
    }
    if (status.is_done || !status.failure.empty() || ++detour_ticks_ > max_detour_ticks) detour_ = {};
    return true;
}

}  // namespace talus::bot
