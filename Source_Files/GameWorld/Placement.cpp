#include "GameWorld/Placement.h"

#include <utility>

#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Objects/ItemSettling.h"
#include "GameWorld/Player/Player.h"

namespace talus {
namespace {

constexpr int random_spawn_period = 15 * ticks_per_second;
constexpr int random_tries = 10;
/// Bounds the work that a corrupt level can demand. Real levels use far fewer.
constexpr int max_of_a_type = 1024;

/// One monster or item type, and its placement settings.
struct PlacedType {
    ObjectKind kind;
    Index type;
    const Placement& rules;

    bool is_monster() const { return kind == ObjectKind::monster; }
};

void for_each_placed_type(const World& world, const auto& visit) {
    const Level& level = world.level;
    for (Index type = 0; type < count_of(level.item_placements); ++type)
        visit(PlacedType{ObjectKind::item, type, level.item_placements[type]});
    // Type 0 is the player.
    for (Index type = 1; type < count_of(level.monster_placements) && world.population.has_monsters; ++type)
        visit(PlacedType{ObjectKind::monster, type, level.monster_placements[type]});
}

std::ptrdiff_t count_present(const World& world, const PlacedType& placed) {
    // A free monster slot has no placed type.
    if (placed.is_monster()) return std::ranges::count(world.monsters, placed.type, &Monster::placed_type);
    std::ptrdiff_t count = std::ranges::count(world.items, placed.type, &Item::type);
    for (Index i = 0; i < count_of(world.players); ++i) count += count_carried(world, i, placed.type);
    return count;
}

/// Whether a similar object is at `spot`, or with `anywhere`, elsewhere in its polygon.
bool is_occupied(const World& world, const PlacedType& placed, const Spot& spot, bool anywhere) {
    const auto is_there = [&](const GameObject& object) {
        return object.type != none && object.spot.polygon == spot.polygon &&
               (anywhere ||
                (object.spot.position == spot.position && (placed.is_monster() || object.type == placed.type)));
    };
    return placed.is_monster() ? std::ranges::any_of(world.monsters, is_there)
                               : std::ranges::any_of(world.items, is_there);
}

bool is_seen_by_player(const World& world, const Spot& spot) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return has_2d_line_of_sight(world.level, player.spot(), spot, SightBlocker::opaque);
    });
}

void place(World& world, const MapObject& object, bool is_respawn) {
    const Spot spot = spot_of(world.level, object);
    if (object.kind == ObjectKind::monster) {
        const Index monster = place_monster(world, object, spot);
        if (monster != none && is_respawn) hunt_nearest_player(world, monster);
        return;
    }
    if ((object.flags & MapObject::network_only) != 0 && world.players.size() <= 1) return;
    Item* const item = add_item(world, object.type, spot, object.facing);
    if (item == nullptr) return;
    // On flat maps, items keep Marathon's pose.
    if (item->is_grounded && world.has_slopes) settle(world, *item);
    item->is_hidden = (object.flags & MapObject::hidden) != 0;
    if (is_respawn) teleport_item_in(world, *item);
}

void place_at_random(World& world, const PlacedType& placed, bool is_respawn) {
    const Level& level = world.level;
    for (int i = 0; i < random_tries; ++i) {
        const auto index = static_cast<Index>(world.random.up_to(count_of(level.polygons) - 1));
        const Polygon& polygon = level.polygons[index];
        const Spot spot{index, to_fine(centre_of(polygon.corners))};
        const bool is_barred = polygon.detached || polygon.type == PolygonType::item_impassable ||
                               polygon.type == PolygonType::monster_impassable ||
                               polygon.type == PolygonType::platform || polygon.type == PolygonType::teleporter;
        const NavAgent body = placed.is_monster() && is_index_of(placed.type, world.physics.monsters)
                                  ? nav_agent_of(world, placed.type)
                                  : NavAgent{.height = 1, .is_airborne = true};
        if (is_barred || polygon.headroom_at(spot.position) < to_fine(body.height) ||
            !has_footing(level, polygon, spot.position, body) || is_occupied(world, placed, spot, true) ||
            (is_respawn && is_seen_by_player(world, spot)))
            continue;
        const auto facing = static_cast<Angle>(world.random.up_to(full_turn - 1));
        return place(world, {placed.kind, placed.type, facing, index, to_units(spot.position)}, is_respawn);
    }
}

/// The map's objects of this type, rotated to start at a random one.
std::vector<MapObject> map_places(World& world, const PlacedType& placed) {
    std::vector<MapObject> places;
    std::ranges::copy_if(world.level.objects, std::back_inserter(places), [&](const MapObject& object) {
        return object.kind == placed.kind && object.type == placed.type;
    });
    if (!places.empty())
        std::rotate(places.begin(), places.begin() + world.random.up_to(count_of(places) - 1), places.end());
    return places;
}

void place_at_start(World& world, const PlacedType& placed) {
    const std::vector<MapObject> listed = map_places(world, placed);
    for (Index i = 0; i < std::min(placed.rules.initial_count, max_of_a_type); ++i) {
        if (is_index_of(i, listed)) {
            place(world, listed[i], false);
        } else if (placed.rules.has_random_location) {
            place_at_random(world, placed, false);
        }
    }
}

void respawn(World& world, const PlacedType& placed) {
    if (placed.rules.has_random_location) return place_at_random(world, placed, true);
    for (const MapObject& object : map_places(world, placed)) {
        if (!is_occupied(world, placed, spot_of(world.level, object), false)) return place(world, object, true);
    }
}

void maybe_respawn(World& world, const PlacedType& placed) {
    int& stock =
        (placed.is_monster() ? world.population.monster_stocks : world.population.item_stocks)[placed.type];
    if ((stock <= 0 && stock != none) || count_present(world, placed) >= placed.rules.max_count ||
        world.random.up_to(fixed_one - 1) >= placed.rules.chance)
        return;
    respawn(world, placed);
    if (stock > 0) --stock;
}

void equip(World& world, Index player) {
    const PlayerSettings& rules = world.settings.play.player;
    world.players[player].vitals.health = rules.starting_health;
    world.players[player].vitals.oxygen = rules.starting_oxygen;
    for (const Index item : rules.starting_items) give_item(world, player, item);
    if ((world.level.environment & Level::rebellion) != 0) strip(world, player);
}

}  // namespace

void populate(World& world, bool with_monsters) {
    PlacementState& population = world.population;
    population.has_monsters = with_monsters;
    for (const Placement& rules : world.level.item_placements) population.item_stocks.push_back(rules.stock);
    for (const Placement& rules : world.level.monster_placements) population.monster_stocks.push_back(rules.stock);

    for (const MapObject& object : world.level.objects) {
        if (object.kind == ObjectKind::scenery)
            add_scenery(world, object.type, spot_of(world.level, object), object.facing);
    }
    for_each_placed_type(world, [&](const PlacedType& placed) { place_at_start(world, placed); });
    for (Index i = 0; i < count_of(world.players); ++i) equip(world, i);
}

void advance_population(World& world) {
    PlacementState& population = world.population;
    const int ticks_to_forgive = 128 << world.difficulty;
    if (population.civilian_kills > 0 && world.ticks % ticks_to_forgive == 0) --population.civilian_kills;

    const bool is_due = (world.ticks_in_level + 1) % random_spawn_period == 0;
    const bool is_populated = !population.item_stocks.empty() || !population.monster_stocks.empty();
    if ((!std::exchange(population.needs_recount, false) && !is_due) || !is_populated) return;
    for_each_placed_type(world, [&](const PlacedType& placed) {
        const int min_count = std::min(placed.rules.min_count, max_of_a_type);
        for (auto missing = min_count > 0 ? min_count - count_present(world, placed) : 0; missing > 0; --missing)
            respawn(world, placed);
        if (is_due) maybe_respawn(world, placed);
    });
}

}  // namespace talus
