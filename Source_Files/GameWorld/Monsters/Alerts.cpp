#include "GameWorld/Monsters/Alerts.h"

#include <algorithm>
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

// Marathon 1's.
constexpr Units call_range = 5 * units_per_world;
constexpr Units glue_range = 8 * units_per_world;

struct Alarm {
    Index polygon = none;
    Actor culprit;
    Units range = 0;
    /// A trigger's passes doors and walls with a polygon behind them, stops at any zone border, and wakes the deaf.
    bool is_trigger = false;
    bool invisible_monster_trigger = false;
};

enum class Reach : std::uint8_t { not_reached, in_zone, beyond_border };

/// Marathon 1 spends a budget on area and on changes of floor. Nothing if it stops here.
std::optional<std::int64_t> marathon_1_cost(const Level& level, const Alarm& alarm, const Polygon& near,
                                            Index edge) {
    const Polygon& far = level.polygons[near.edges[edge].neighbour];
    const bool is_glued =
        far.type == PolygonType::superglue || (far.type == PolygonType::glue && !alarm.is_trigger);
    if (is_glued || far.type == PolygonType::monster_impassable) return std::nullopt;
    const std::int64_t rise =
        to_units(step_between(near.floor, far.floor, edge_of(near.corners, edge).point_at(1, 2)));
    return twice_the_area(near.corners) / 2 + rise * rise;
}

/// By polygon.
std::vector<Reach> spread(const Level& level, const Alarm& alarm) {
    std::vector<Reach> reached(level.polygons.size());
    reached[alarm.polygon] = Reach::in_zone;
    std::vector<std::pair<Index, std::int64_t>> queue{{alarm.polygon, std::int64_t{alarm.range} * alarm.range}};
    for (Index next = 0; next < count_of(queue); ++next) {
        const auto [index, budget] = queue[next];
        const Polygon& near = level.polygons[index];
        for (Index i = 0; i < count_of(near.edges); ++i) {
            const Index neighbour = near.edges[i].neighbour;
            if (neighbour == none || reached[neighbour] != Reach::not_reached ||
                (!alarm.is_trigger && level.lines[near.edges[i].line].solid))
                continue;
            const bool is_border = level.polygons[neighbour].type == PolygonType::zone_border;
            const bool is_new_border = is_border && near.type != PolygonType::zone_border;
            if ((is_border && alarm.is_trigger) || (is_new_border && reached[index] == Reach::beyond_border))
                continue;
            const std::optional<std::int64_t> cost =
                level.is_marathon_1 && alarm.range > 0 ? marathon_1_cost(level, alarm, near, i) : 0;
            if (!cost || *cost > budget) continue;
            reached[neighbour] = is_border ? Reach::beyond_border : reached[index];
            queue.emplace_back(neighbour, budget - *cost);
        }
    }
    return reached;
}

bool can_be_roused(const Monster& monster, const Alarm& alarm) {
    return monster.is_alive() && monster.lock != TargetLock::locked &&
           (!monster.is_hidden || alarm.invisible_monster_trigger) && (!monster.is_deaf || alarm.is_trigger);
}

void raise_alarm(World& world, const Alarm& alarm) {
    // In a fight there is often nobody left to rouse, and then it need not be spread.
    std::vector<Reach> reached;
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        const Monster& monster = world.monsters[i];
        if (alarm.culprit == Actor::monster(i) || !can_be_roused(monster, alarm)) continue;
        if (reached.empty()) reached = spread(world.level, alarm);
        const Reach reach = reached[monster.spot.polygon];
        if (reach == Reach::not_reached || (reach == Reach::beyond_border && !monster.has_been_awake)) continue;

        const ActivationBias bias = alarm.is_trigger && !monster.is_awake ? monster.bias : ActivationBias::player;
        wake(world, i);
        if (bias == ActivationBias::nearest_enemy) lock_on(world, i, find_enemy(world, i, true));
        if (bias == ActivationBias::player && attitude_to(world, monster, alarm.culprit) == Attitude::hostile)
            lock_on(world, i, alarm.culprit);
    }
}

}  // namespace

void alert_by_gunfire(World& world, Index player, Units range) {
    raise_alarm(world, {world.players[player].polygon, Actor::player(player), range, false, true});
}

void alert_neighbours(World& world, Index monster) {
    Monster& caller = world.monsters[monster];
    if (world.ticks - caller.last_alarm_tick < ticks_per_second) return;
    caller.last_alarm_tick = world.ticks;
    raise_alarm(world, {caller.spot.polygon, caller.target, call_range});
}

void fire_monster_trigger(World& world, Index player, Index polygon) {
    using enum PolygonType;
    const PolygonType type = world.level.polygons[polygon].type;
    const Alarm alarm{polygon, Actor::player(player), type == glue_trigger ? glue_range : 0, true,
                      type == invisible_monster_trigger || type == dual_monster_trigger};
    if (type == visible_monster_trigger || type == glue_trigger || alarm.invisible_monster_trigger)
        raise_alarm(world, alarm);
    if (type != item_trigger) return;

    const std::vector<Reach> reached = spread(world.level, alarm);
    for (Item& item : world.items) {
        if (item.is_hidden && reached[item.spot.polygon] != Reach::not_reached) teleport_item_in(world, item);
    }
}

}  // namespace talus
