#include "GameWorld/Inventory/Items.h"

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Inventory/WeaponSelection.h"
#include "GameWorld/Objects/ItemSettling.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/World/Actors.h"
#include "GameWorld/World/TickHooks.h"

namespace talus {
namespace {

constexpr Units pickup_range = 3 * units_per_world / 4;
constexpr int max_arrival_delay = ticks_per_second;
/// A bit of `ItemType::invalid_environments` that marks the balls of network games.
constexpr std::uint16_t multiplayer_only = 0x4000;
constexpr int hardest = difficulty_count - 1;

bool take_power_up(const World& world, Index type, Vitals& vitals) {
    const PlayerSettings& definition = world.settings.play.player;
    const bool never_refuses = world.level.is_marathon_1;
    for (int kind = 0; kind < power_up_count; ++kind) {
        if (definition.power_up_items[kind] != type) continue;
        // Invisibility stacks twice, for a stronger effect.
        const int allowed =
            static_cast<PowerUp>(kind) == PowerUp::invisibility ? definition.power_up_ticks[kind] : 0;
        if (vitals.power_up_ticks[kind] > allowed && !never_refuses) return false;
        vitals.power_up_ticks[kind] += definition.power_up_ticks[kind];
    }
    for (Index i = 0; i < count_of(definition.shield_items); ++i) {
        if (definition.shield_items[i] != type) continue;
        if (vitals.health >= definition.shield_levels[i] && !never_refuses) return false;
        vitals.health = std::max(vitals.health, definition.shield_levels[i]);
    }
    if (definition.oxygen_item == type) {
        if (vitals.oxygen >= 5 * full_oxygen / 6 && !never_refuses) return false;
        vitals.oxygen = std::min(vitals.oxygen + full_oxygen / 2, full_oxygen);
    }
    return true;
}

int limit_of(const World& world, const ItemType& type) {
    constexpr int no_limit = 32767;
    if (type.limits_by_difficulty[world.difficulty] != none) return type.limits_by_difficulty[world.difficulty];
    const bool is_lifted =
        world.difficulty == hardest && (type.kind == ItemKind::ammunition || world.level.is_marathon_1);
    return is_lifted ? no_limit : type.limit;
}

/// Whether the path between two spots crosses no solid line and no moving platform.
bool can_reach(const World& world, const Spot& from, const Spot& to) {
    const auto is_in_the_way = [&](const Edge& edge) {
        const Index platform = platform_in(world.level, edge.neighbour);
        return world.level.lines[edge.line].solid ||
               (platform != none && world.platforms[platform].is_active && world.platforms[platform].waiting == 0);
    };
    const Index end = polygon_reached(world.level, from.polygon, {to_units(from.position), to_units(to.position)},
                                      to.polygon, is_in_the_way);
    // Editors leave items on the lines between polygons.
    return end == to.polygon || (end != none && world.level.polygons[end].borders(to.polygon));
}

}  // namespace

bool is_barred(const World& world, Index type) {
    return is_index_of(type, world.settings.play.items) && (world.settings.play.items[type].invalid_environments &
                                                            (world.level.environment & ~multiplayer_only)) != 0;
}

Item* add_item(World& world, Index type, const Spot& spot, Angle facing) {
    const std::vector<ItemType>& types = world.settings.play.items;
    if (!is_index_of(type, types) || !types[type].shape.exists() ||
        ((types[type].invalid_environments & multiplayer_only) != 0 && world.players.size() <= 1))
        return nullptr;
    const Handle<Item> item =
        world.items.handle_of(world.items.add({make_object(world, type, types[type].shape, spot, facing)}));
    if (world.hooks != nullptr) world.hooks->item_created(world, item);
    return world.items.find(item);
}

void drop_item(World& world, Index type, const Spot& spot, Angle facing) {
    if (Item* const item = add_item(world, type, spot, facing)) settle(world, *item);
}

void teleport_item_in(World& world, Item& item) {
    item.is_hidden = false;
    item.arriving_ticks = teleport_fade_ticks + 1 + static_cast<int>(world.random.up_to(max_arrival_delay - 1));
}

bool give_item(World& world, Index player, Index type) {
    Vitals& vitals = world.players[player].vitals;
    if (!is_index_of(type, world.settings.play.items) || !is_index_of(type, vitals.items)) return false;
    const ItemType& definition = world.settings.play.items[type];
    if (definition.kind == ItemKind::power_up) return take_power_up(world, type, vitals);
    if (definition.kind == ItemKind::nothing || vitals.items[type] >= limit_of(world, definition)) return false;
    ++vitals.items[type];
    on_item_received(world, player, type);
    return true;
}

int count_carried(const World& world, Index player, Index type) {
    const auto& items = world.players[player].vitals.items;
    return is_index_of(type, items) ? items[type] : 0;
}

bool spend_item(World& world, Index player, Index type) {
    if (count_carried(world, player, type) <= 0) return false;
    --world.players[player].vitals.items[type];
    world.population.needs_recount = true;
    return true;
}

void pick_up_items(World& world, Index player) {
    const Cylinder body = cylinder_of(world, Actor::player(player));
    for (Index i = count_of(world.items) - 1; i >= 0; --i) {
        const Item& item = world.items[i];
        if (approx_length(to_units(item.spot.position - body.base.position)) > pickup_range || item.is_hidden ||
            item.arriving_ticks > teleport_fade_ticks || item.spot.z < body.base.z - to_fine(pickup_range) ||
            item.spot.z > body.top() || !can_reach(world, body.base, item.spot) ||
            !give_item(world, player, item.type))
            continue;
        world.events.push_back({EventKind::item_taken, item.type, item.spot, player});
        const Index type = item.type;
        world.items.remove(item);
        world.population.needs_recount = true;
        if (world.hooks != nullptr) world.hooks->item_taken(world, player, type);
    }
}

void advance_items(World& world) {
    for (Item& item : world.items) {
        if (item.is_hidden) continue;
        item.arriving_ticks = std::max(item.arriving_ticks - 1, 0);
        if (item.arriving_ticks == teleport_fade_ticks)
            world.events.push_back({EventKind::teleported_in, none, item.spot});
        animate(world, item.animation, item.spot);
    }
}

}  // namespace talus
