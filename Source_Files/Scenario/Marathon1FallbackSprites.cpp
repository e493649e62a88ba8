#include "Scenario/Marathon1FallbackSprites.h"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "MML/Settings/ScenarioSettings.h"

namespace talus {
namespace {

constexpr ShapeId shape(int collection, int sequence) {
    return ShapeId::of(collection, sequence);
}
constexpr ShapeId no_sprite;

/// The Infinity monster type for each Marathon 1 type. Hulks become yetis, lookers ticks, wasps drones, and the
/// leader a cyborg.
constexpr auto monster_types = std::to_array<Index>(
    {none, 15, 8,  9,  10, 11, 12, 13, 14,   12,   none, none, 25, 26, 4,    5,    6,    7,    33, 33,
     27,   28, 38, 39, 3,  3,  3,  16, none, none, 29,   30,   16, 16, none, none, none, none, 21, 16});
// The bundled sequence for each Marathon 1 effect type and projectile type.
constexpr std::array effects{
    shape(4, 1),  shape(4, 2),  shape(4, 9),  shape(4, 4),  shape(4, 13), shape(4, 5),  shape(4, 6),   shape(9, 8),
    shape(4, 10), shape(12, 7), shape(12, 7), shape(11, 5), shape(4, 17), shape(14, 5), shape(11, 5),  shape(11, 5),
    shape(11, 8), shape(16, 6), shape(16, 6), shape(16, 5), shape(9, 10), shape(9, 11), shape(5, 4),   shape(5, 8),
    shape(4, 14), shape(4, 15), shape(4, 16), shape(4, 17), shape(11, 7), shape(4, 17), shape(11, 11), shape(11, 5),
    shape(8, 8),  shape(4, 23), shape(15, 7), shape(2, 3),  shape(31, 8), shape(4, 17)};
constexpr std::array projectiles{shape(4, 0),  shape(4, 3),  no_sprite,    no_sprite,     no_sprite,
                                 shape(9, 9),  shape(4, 6),  no_sprite,    no_sprite,     no_sprite,
                                 shape(16, 4), shape(16, 4), no_sprite,    shape(4, 11),  shape(4, 12),
                                 shape(5, 5),  no_sprite,    shape(11, 6), no_sprite,     shape(4, 0),
                                 no_sprite,    shape(8, 5),  no_sprite,    shape(11, 10), shape(2, 4)};
constexpr std::array burning{shape(4, 7), shape(4, 8)};
constexpr ShapeId chip = shape(7, 17);
constexpr ShapeId key = shape(7, 16);

ShapeId shape_of(int collection_code, Index sequence) {
    const bool is_named = collection_code >= 0 && sequence >= 0 && sequence <= 255;
    return is_named ? shape(collection_code % collection_count, sequence) : no_sprite;
}

/// Maps sequences of a missing collection to those of a bundled one.
struct Pairing {
    ShapeLibrary& library;
    int missing_collection;
    int bundled_collection;

    /// Maps `missing` to the first of `choices` that is not `none`.
    void operator()(Index missing, std::initializer_list<Index> choices) const {
        const auto options = std::ranges::find_if(choices, [](Index one) { return one != none; });
        if (options != choices.end())
            library.add_stand_in(shape_of(missing_collection, missing), shape_of(bundled_collection, *options));
    }
};

void add_monster(const MonsterType& own, const MonsterType& other, ShapeLibrary& library) {
    const Pairing pair{library, own.collection_code, other.collection_code};
    const MonsterSequences& from = own.sequences;
    const MonsterSequences& to = other.sequences;
    pair(from.moving, {to.moving});
    pair(from.standing, {to.standing});
    pair(own.ranged.sequence, {other.ranged.sequence, other.melee.sequence, to.moving});
    pair(own.melee.sequence, {other.melee.sequence, other.ranged.sequence, to.moving});
    pair(from.flinching, {to.flinching, to.standing});
    pair(from.dying_soft, {to.dying_soft, to.dying_hard});
    pair(from.dying_hard, {to.dying_hard, to.dying_soft});
    pair(from.dead_soft, {to.dead_soft, to.dead_hard});
    pair(from.dead_hard, {to.dead_hard, to.dead_soft});
}

void add_weapon(const WeaponType& own, const WeaponType& other, ShapeLibrary& library) {
    const Pairing pair{library, own.collection_code, other.collection_code};
    for (const auto role :
         {&WeaponType::idle_sequence, &WeaponType::firing_sequence, &WeaponType::reloading_sequence,
          &WeaponType::charging_sequence, &WeaponType::charged_sequence})
        pair(own.*role, {other.*role, other.idle_sequence});
}

void add_player(const PlayerShapes& own, const PlayerShapes& other, ShapeLibrary& library) {
    const Pairing pair{library, own.collection, other.collection};
    for (const auto role :
         {&PlayerShapes::dying_hard, &PlayerShapes::dying_soft, &PlayerShapes::dead_hard, &PlayerShapes::dead_soft})
        pair(own.*role, {other.*role});
    for (Index i = 0; i < count_of(own.legs); ++i) pair(own.legs[i], {other.legs[i]});
    for (const auto role :
         {&PlayerShapes::idle_torsos, &PlayerShapes::firing_torsos, &PlayerShapes::charging_torsos}) {
        for (Index i = 0; i < std::min(count_of(own.*role), count_of(other.*role)); ++i)
            pair((own.*role)[i], {(other.*role)[i]});
    }
}

/// Maps projectiles or effects. With Marathon 2's physics, each sequence maps to itself.
template <typename Type, std::size_t Count>
void add_shots(const std::vector<Type>& types, const std::array<ShapeId, Count>& table, bool marathon_1,
               ShapeLibrary& library) {
    for (Index i = 0; i < count_of(types); ++i) {
        const ShapeId own = shape_of(types[i].collection_code, types[i].sequence);
        if (!marathon_1 || is_index_of(i, table)) library.add_stand_in(own, marathon_1 ? table[i] : own);
    }
}

void add_items_and_scenery(const GameplaySettings& own, const GameplaySettings& standard, ShapeLibrary& library) {
    int specials = 0;
    for (const ItemType& item : own.items) {
        library.add_stand_in(item.shape, item.kind != ItemKind::special ? item.shape
                                         : specials++ == 0              ? key
                                                                        : chip);
    }
    for (const ShellCasingType& casing : own.casings) library.add_stand_in(casing.shape, casing.shape);

    // Only solid scenery gets a sprite, so that the player meets no invisible obstacle.
    std::vector<ShapeId> obstacles;
    for (const SceneryType& type : standard.scenery) {
        if (type.is_solid && !type.is_breakable && type.height > 0) obstacles.push_back(type.shape);
    }
    for (Index i = 0; i < count_of(own.scenery) && !obstacles.empty(); ++i) {
        if (own.scenery[i].is_solid) library.add_stand_in(own.scenery[i].shape, obstacles[i % obstacles.size()]);
    }
}

}  // namespace

void add_marathon_1_fallback_sprites(const Physics& physics, const GameplaySettings& play, ShapeLibrary& library,
                                     const Physics& standard, const GameplaySettings& standard_play) {
    for (const ShapeId same : burning) library.add_stand_in(same, same);
    add_player(play.player.shapes, standard_play.player.shapes, library);
    for (Index i = 0; i < count_of(physics.monsters); ++i) {
        const Index type = !physics.is_marathon_1 ? i : is_index_of(i, monster_types) ? monster_types[i] : none;
        if (is_index_of(type, standard.monsters))
            add_monster(physics.monsters[i], standard.monsters[type], library);
    }
    add_shots(physics.projectiles, projectiles, physics.is_marathon_1, library);
    add_shots(physics.effects, effects, physics.is_marathon_1, library);
    for (Index i = 0; i < std::min(count_of(physics.weapons), count_of(standard.weapons)); ++i)
        add_weapon(physics.weapons[i], standard.weapons[i], library);
    add_items_and_scenery(play, standard_play, library);
}

}  // namespace talus
