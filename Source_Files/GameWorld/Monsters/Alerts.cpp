
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Monsters/Targeting.h"

namespace talus {
namespace {

// Ranges for Marathon 1 levels.
constexpr Units neighbour_alert_range = 5 * units_per_world;
constexpr Units glue_range = 8 * units_per_world;

struct Alert {
    Index polygon = none;
    Actor cause;
    Units range = 0;
    /// A trigger's alert crosses solid lines, stops at any zone border, and activates deaf monsters.
    bool is_trigger = false;
    bool invisible_monster_trigger = false;
};

enum class AlertReach : std::uint8_t { not_reached, in_zone, beyond_border };

/// The cost of crossing an edge in Marathon 1, from polygon area and floor step; empty if the alert stops there.
std::optional<std::int64_t> marathon_1_cost(const Level& level, const Alert& alert, const Polygon& near,
                                            Index edge) {
    const Polygon& far = level.polygons[near.edges[edge].neighbour];
    const bool is_glued =
        far.type == PolygonType::superglue || (far.type == PolygonType::glue && !alert.is_trigger);
    if (is_glued || far.type == PolygonType::monster_impassable) return std::nullopt;
    const std::int64_t rise =
        to_units(step_between(near.floor, far.floor, edge_of(near.corners, edge).point_at(1, 2)));
    return twice_the_area(near.corners) / 2 + rise * rise;
}

/// Indexed by polygon.
std::vector<AlertReach> flood_alert(const Level& level, const Alert& alert) {
    std::vector<AlertReach> reached(level.polygons.size());
    reached[alert.polygon] = AlertReach::in_zone;
    std::vector<std::pair<Index, std::int64_t>> queue{{alert.polygon, std::int64_t{alert.range} * alert.range}};
    for (Index next = 0; next < count_of(queue); ++next) {
        const auto [index, budget] = queue[next];
        const Polygon& near = level.polygons[index];
        for (Index i = 0; i < count_of(near.edges); ++i) {
            const Index neighbour = near.edges[i].neighbour;
            if (neighbour == none || reached[neighbour] != AlertReach::not_reached ||
                (!alert.is_trigger && level.lines[near.edges[i].line].solid))
                continue;
            const bool is_border = level.polygons[neighbour].type == PolygonType::zone_border;
            const bool is_new_border = is_border && near.type != PolygonType::zone_border;
            if ((is_border && alert.is_trigger) || (is_new_border && reached[index] == AlertReach::beyond_border))
                continue;
            const std::optional<std::int64_t> cost =
                level.is_marathon_1 && alert.range > 0 ? marathon_1_cost(level, alert, near, i) : 0;
            if (!cost || *cost > budget) continue;
            reached[neighbour] = is_border ? AlertReach::beyond_border : reached[index];
            queue.emplace_back(neighbour, budget - *cost);
        }
    }
    return reached;
}

bool can_be_alerted(const Monster& monster, const Alert& alert) {
    return monster.is_alive() && monster.lock != TargetLock::locked &&
           (!monster.is_hidden || alert.invisible_monster_trigger) && (!monster.is_deaf || alert.is_trigger);
}

void raise_alert(World& world, const Alert& alert) {
    // The flood is computed lazily, since in a fight there is often no monster left to alert.
    std::vector<AlertReach> reached;
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        const Monster& monster = world.monsters[i];
        if (alert.cause == Actor::monster(i) || !can_be_alerted(monster, alert)) continue;
        if (reached.empty()) reached = flood_alert(world.level, alert);
        const AlertReach reach = reached[monster.spot.polygon];
        if (reach == AlertReach::not_reached || (reach == AlertReach::beyond_border && !monster.has_been_awake))
            continue;

        const ActivationBias bias = alert.is_trigger && !monster.is_awake ? monster.bias : ActivationBias::player;
        wake(world, i);
        if (bias == ActivationBias::nearest_enemy) lock_on(world, i, find_enemy(world, i, true));
        if (bias == ActivationBias::player && attitude_to(world, monster, alert.cause) == Attitude::hostile)
            lock_on(world, i, alert.cause);
    }
}

}  // namespace

void alert_by_gunfire(World& world, Index player, Units range) {
    raise_alert(world, {world.players[player].polygon, Actor::player(player), range, false, true});
}

void alert_neighbours(World& world, Index monster) {
    Monster& caller = world.monsters[monster];
    if (world.ticks - caller.last_alert_tick < ticks_per_second) return;
    caller.last_alert_tick = world.ticks;
    raise_alert(world, {caller.spot.polygon, caller.target, neighbour_alert_range});
}

void fire_monster_trigger(World& world, Index player, Index polygon) {
    using enum PolygonType;
    const PolygonType type = world.level.polygons[polygon].type;
    const Alert alert{polygon, Actor::player(player), type == glue_trigger ? glue_range : 0, true,
                      type == invisible_monster_trigger || type == dual_monster_trigger};
    if (type == visible_monster_trigger || type == glue_trigger || alert.invisible_monster_trigger)
        raise_alert(world, alert);
    if (type != item_trigger) return;

    const std::vector<AlertReach> reached = flood_alert(world.level, alert);
    for (Item& item : world.items) {
        if (item.is_hidden && reached[item.spot.polygon] != AlertReach::not_reached) teleport_item_in(world, item);
    }
}

}  // namespace talus
