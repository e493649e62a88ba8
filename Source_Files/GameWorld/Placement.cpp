#include "GameWorld/Placement.h"

#include <algorithm>
#include <utility>
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Objects/ItemSettling.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

constexpr int ticks_between_arrivals = 15 * ticks_per_second;
constexpr int random_tries = 10;
/// Far more of one type than any level has; it bounds the work that a damaged one can ask for.
constexpr int most_of_a_type = 1024;

/// The monsters or the items of one type.
struct Breed {
    ObjectKind kind;
    Index type;
    const Placement& rules;

    bool is_monster() const { return kind == ObjectKind::monster; }
};

template <typename Visit>
void for_each_breed(const World& world, const Visit& visit) {
    const Level& level = world.level;
    for (Index type = 0; type < count_of(level.item_placements); ++type)
        visit(Breed{ObjectKind::item, type, level.item_placements[type]});
    // Type 0 is the player.
    for (Index type = 1; type < count_of(level.monster_placements) && world.population.has_monsters; ++type)
        visit(Breed{ObjectKind::monster, type, level.monster_placements[type]});
}

int count_present(const World& world, const Breed& breed) {
    if (breed.is_monster()) {
        return static_cast<int>(std::count_if(
            world.monsters.begin(), world.monsters.end(),
            [&](const Monster& monster) { return monster.exists() && monster.placed_type == breed.type; }));
    }
    auto count = static_cast<int>(std::count_if(world.items.begin(), world.items.end(),
                                                [&](const Item& item) { return item.type == breed.type; }));
    for (Index i = 0; i < count_of(world.players); ++i) count += count_carried(world, i, breed.type);
    return count;
}

/// Whether anything like it is at a spot; or, with `anywhere`, in the spot's polygon.
bool is_taken(const World& world, const Breed& breed, const Spot& spot, bool anywhere) {
    const auto is_there = [&](const GameObject& thing) {
        return thing.spot.polygon == spot.polygon && (anywhere || thing.spot.position == spot.position);
    };
    if (!breed.is_monster()) {
        return std::any_of(world.items.begin(), world.items.end(), [&](const Item& item) {
            return is_there(item) && (anywhere || item.type == breed.type);
        });
    }
    return std::any_of(world.monsters.begin(), world.monsters.end(),
                       [&](const Monster& monster) { return monster.exists() && is_there(monster); });
}

bool is_watched(const World& world, const Spot& spot) {
    return std::any_of(world.players.begin(), world.players.end(), [&](const Player& player) {
        return has_2d_line_of_sight(world.level, player.spot(), spot, SightBlocker::opaque);
    });
}

std::optional<MapObject> random_place(World& world, const Breed& breed, bool is_late) {
    const Level& level = world.level;
    for (int i = 0; i < random_tries; ++i) {
        const auto index = static_cast<Index>(world.random.up_to(count_of(level.polygons) - 1));
        const Polygon& polygon = level.polygons[index];
        const Spot spot{index, to_fine(centre_of(polygon.corners))};
        const bool is_barred = polygon.detached || polygon.type == PolygonType::item_impassable ||
                               polygon.type == PolygonType::monster_impassable ||
                               polygon.type == PolygonType::platform || polygon.type == PolygonType::teleporter;
        const NavAgent body = breed.is_monster() && is_index_of(breed.type, world.physics.monsters)
                                  ? nav_agent_of(world, breed.type)
                                  : NavAgent{.height = 1, .is_airborne = true};
        if (is_barred || polygon.headroom_at(spot.position) < to_fine(body.height) ||
            !has_footing(level, polygon, spot.position, body) || is_taken(world, breed, spot, true) ||
            (is_late && is_watched(world, spot)))
            continue;
        return MapObject{breed.kind, breed.type, static_cast<Angle>(world.random.up_to(full_turn - 1)), index,
                         to_units(spot.position)};
    }
    return std::nullopt;
}

/// The breed's own places, from a random one on.
std::vector<MapObject> listed_places(World& world, const Breed& breed) {
    std::vector<MapObject> places;
    std::copy_if(world.level.objects.begin(), world.level.objects.end(), std::back_inserter(places),
                 [&](const MapObject& object) { return object.kind == breed.kind && object.type == breed.type; });
    if (!places.empty())
        std::rotate(places.begin(), places.begin() + world.random.up_to(count_of(places) - 1), places.end());
    return places;
}

void place(World& world, const MapObject& object, bool is_late) {
    const Spot spot = spot_of(world.level, object);
    if (object.kind == ObjectKind::monster) {
        const Index monster = place_monster(world, object, spot);
        if (monster != none && is_late) hunt_nearest_player(world, monster);
        return;
    }
    if ((object.flags & MapObject::network_only) != 0 && world.players.size() <= 1) return;
    Item* const item = add_item(world, object.type, spot, object.facing);
    if (item == nullptr) return;
    // On flat maps, items stay as their authors saw them.
    if (item->is_grounded && world.has_slopes) settle(world, *item);
    item->is_hidden = (object.flags & MapObject::hidden) != 0;
    if (is_late) teleport_item_in(world, *item);
}

void place_at_start(World& world, const Breed& breed) {
    const std::vector<MapObject> listed = listed_places(world, breed);
    for (Index i = 0; i < std::min(breed.rules.initial_count, most_of_a_type); ++i) {
        if (is_index_of(i, listed)) {
            place(world, listed[i], false);
        } else if (const auto object =
                       breed.rules.has_random_location ? random_place(world, breed, false) : std::nullopt) {
            place(world, *object, false);
        }
    }
}

void bring_one(World& world, const Breed& breed) {
    if (breed.rules.has_random_location) {
        if (const std::optional<MapObject> object = random_place(world, breed, true)) place(world, *object, true);
        return;
    }
    for (const MapObject& object : listed_places(world, breed)) {
        if (is_taken(world, breed, spot_of(world.level, object), false)) continue;
        place(world, object, true);
        return;
    }
}

void bring_by_chance(World& world, const Breed& breed) {
    int& stock = (breed.is_monster() ? world.population.monster_stocks : world.population.item_stocks)[breed.type];
    if ((stock <= 0 && stock != none) || count_present(world, breed) >= breed.rules.max_count ||
        world.random.up_to(fixed_one - 1) >= breed.rules.chance)
        return;
    bring_one(world, breed);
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

Spot spot_of(const Level& level, const MapObject& object) {
    const FinePoint centre = to_fine(centre_of(level.polygons[object.polygon].corners));
    const Traversal way = traverse(level, object.polygon, centre, to_fine(object.position));
    Spot spot = way.stayed_inside ? spot_on_floor(level, way.polygon, to_fine(object.position))
                                  : spot_on_floor(level, object.polygon, centre);
    const Fine headroom = level.polygons[spot.polygon].headroom_at(spot.position);
    const bool hangs = (object.flags & MapObject::hangs_from_ceiling) != 0;
    const Fine height = to_fine(object.height) + (hangs ? headroom : 0);
    // Authors sink scenery into floors on purpose.
    return spot.raised_by(object.kind == ObjectKind::scenery ? height
                                                             : std::clamp(height, 0, std::max(headroom, 0)));
}

void populate(World& world, bool with_monsters) {
    PlacementState& population = world.population;
    population.has_monsters = with_monsters;
    for (const Placement& rules : world.level.item_placements) population.item_stocks.push_back(rules.stock);
    for (const Placement& rules : world.level.monster_placements) population.monster_stocks.push_back(rules.stock);

    for (const MapObject& object : world.level.objects) {
        if (object.kind == ObjectKind::scenery)
            add_scenery(world, object.type, spot_of(world.level, object), object.facing);
    }
    for_each_breed(world, [&](const Breed& breed) { place_at_start(world, breed); });
    for (Index i = 0; i < count_of(world.players); ++i) equip(world, i);
}

void advance_population(World& world) {
    PlacementState& population = world.population;
    const int ticks_to_forgive = 128 << world.difficulty;
    if (population.unforgiven_deaths > 0 && world.ticks % ticks_to_forgive == 0) --population.unforgiven_deaths;

    const bool is_due = (world.ticks_in_level + 1) % ticks_between_arrivals == 0;
    const bool is_populated = !population.item_stocks.empty() || !population.monster_stocks.empty();
    if ((!std::exchange(population.has_lost_one, false) && !is_due) || !is_populated) return;
    for_each_breed(world, [&](const Breed& breed) {
        const int min_count = std::min(breed.rules.min_count, most_of_a_type);
        for (int missing = min_count > 0 ? min_count - count_present(world, breed) : 0; missing > 0; --missing)
            bring_one(world, breed);
        if (is_due) bring_by_chance(world, breed);
    });
}

}  // namespace talus
