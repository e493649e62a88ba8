// Monsters, scenery and dropped items on slopes.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Objects/Props.h"
#include "Support/Arena.h"
#include "Support/StandardTypes.h"

namespace talus::test {
namespace {

constexpr Index barrel = 9;

class OnSlopes : public testing::TestWithParam<Site> {
protected:
    static Item dropped(Arena& arena, Index type, WorldPoint place) {
        drop_item(arena.world, type, arena.spot_at(place), arena.angle(0));
        return arena.world.items.back();
    }
    static double grade_of(const Item& item) {
        return static_cast<double>(item.lean.value_or(Lean{.grade = 99 * fixed_one}).grade) / fixed_one;
    }
};
INSTANTIATE_TEST_SUITE_P(Sites, OnSlopes, testing::ValuesIn(sites()), testing::PrintToStringParamName());

TEST_P(OnSlopes, MonstersDoNotSeeOrFireThroughAHill) {
    for (const double height : {0.0, 2.0}) {
        Arena arena(GetParam(), {{-6, -1}, {-1, 0, ramp(height, height)}, {0, 1, ramp(-height, height)}, {1, 6}},
                    {-4, 0});
        arena.player().vitals.health = 1 << 20;
        arena.monster(fighter, {4, 1}).is_deaf = true;
        for (const Index type : {shooting_fighter, trooper, enforcer}) arena.hunter(type, {2.0 + type % 3, -1});
        EXPECT_EQ(arena.watch("600 -", EventKind::impact).empty(), height > 0);
        EXPECT_EQ(arena.world.monsters[0].has_been_awake, height == 0);
    }
}

TEST_P(OnSlopes, MonstersFightAlongGroundSteeperThanMarathonsArcs) {
    for (const double u : {-3.0, 3.0}) {
        Level level = build_level(GetParam(), {{-6, 6, ramp(1.4)}});
        level.slope_settings.friction = 2 * fixed_one;
        Arena arena(GetParam(), level, {0, 0});
        arena.monster(enforcer, {u, 0}, u < 0 ? 0 : 180);
        EXPECT_FALSE(arena.watch("200 -", EventKind::hurt).empty()) << u;
    }
}

TEST_P(OnSlopes, AFlierCrossesARidgeAndAKickedBodyComesToRestOnTheGround) {
    Level level = build_level(GetParam(), {{-6, -1}, {-1, 0, ramp(3, 3)}, {0, 1, ramp(-3, 3)}, {1, 6}});
    level.slope_settings.exact_pathing = true;
    Arena ridge(GetParam(), level, {-4, 0});
    const Monster& flier = ridge.world.monsters[ridge.hunter(drone, {4, 0})];
    EXPECT_TRUE(
        ridge.run_until(400, [&] { return flier.spot.polygon == 0 || !find_world_fault(ridge.world).empty(); }));
    EXPECT_EQ(find_world_fault(ridge.world), "");

    for (const double u : {-2.0, 2.0}) {
        Arena arena(GetParam(), {{-9, 9, ramp(0.5)}}, {0, 0});
        arena.monster(fighter, {u, 0});
        apply_damage(arena.world, {{.type = by_bullet, .base = 100}, {}, arena.spot_at({0, 0}, 0.5).vertex()},
                     Actor::monster(0));
        arena.run("60 -");
        const WorldVertex corpse = arena.place_of(arena.world.corpses.at(0).spot);
        EXPECT_GT(std::abs(corpse.x), 2.5);
        EXPECT_NEAR(corpse.z, corpse.x / 2, 0.002);
    }
}

TEST_P(OnSlopes, AWalkerStopsWhereABeachGetsTooDeep) {
    Level level = build_level(GetParam(), {{-4, 8, ramp(-0.5)}});
    level.medias = {{.low = -512, .high = -512}};
    level.polygons[0].media = 0;
    Arena arena(GetParam(), level, {7, 0});
    const Monster& monster = arena.world.monsters[arena.hunter(fighter, {-2, 0})];
    arena.run("300 -");
    // The shore is at 1, and half its height is 0.4.
    EXPECT_NEAR(arena.place_of(monster.spot).x, 1.8, 0.05);
}

TEST_P(OnSlopes, APillarBlocksFromBelowAboveAndTheSide) {
    for (const double degrees : {0.0, 90.0, 180.0}) {
        const double radians = degrees * std::numbers::pi / 180;
        Arena arena(GetParam(), {{-9, 9, ramp(0.5)}}, {-1.5 * std::cos(radians), -1.5 * std::sin(radians)},
                    degrees);
        editable_constants(arena.world).settings.play.scenery[barrel].height = units_per_world;
        add_scenery(arena.world, barrel, arena.spot_at({0, 0}), 0);
        const Step end = arena.run("90 forward").back();
        EXPECT_NEAR(end.u * std::cos(radians) + end.v * std::sin(radians), -0.45 - 0.04, 0.045);
    }
}

TEST_P(OnSlopes, PlacedRespawnedAndCarriedObjectsRestOnTheFloor) {
    Level level = build_level(GetParam(), {{0, 4, ramp(0.5)}, {4, 12, level_at(2)}});
    const Point place = world_to_units(GetParam().to_map({1, 0}));
    level.objects = {{ObjectKind::item, rifle_magazine, 0, 0, place},
                     {ObjectKind::monster, fighter, 0, 0, place, 0, MapObject::blind},
                     {ObjectKind::scenery, 0, 0, 0, place}};
    level.item_placements.resize(rifle_magazine + 1);
    level.monster_placements.resize(fighter + 1);
    level.item_placements[rifle_magazine] = {.min_count = 1};
    level.monster_placements[fighter] = {.initial_count = 1};
    FloorOrCeiling& floor = level.polygons[0].floor;
    floor.is_animated = true;
    level.motions.push_back(
        {.key_ticks = {480, 30},
         .targets = {
             {0, {floor.surface, floor.surface, Surface(Polynomial(GetParam().equation(ramp(0.25, 1))))}}}});
    Arena arena(GetParam(), level, {10, 0});
    arena.run("480 -");
    for (int i = 1; i <= 30; ++i) {
        arena.run("1 -");
        for (const Spot& spot :
             {arena.world.items.at(0).spot, arena.world.monsters.at(0).spot, arena.world.scenery.at(0).spot})
            ASSERT_NEAR(fine_to_world(spot.z), 0.5 + 0.75 * i / 30, 0.002);
    }
}

TEST_P(OnSlopes, ALongItemLiesAlongTheGroundOrLeansOnAWall) {
    constexpr double length = 480.0 / 1024;
    constexpr double one_step = 0.02;
    Arena open(GetParam(), {{-9, 9, [](double u, double v) { return 0.5 * u + 0.2 * v; }}}, {-8, 0});
    EXPECT_NEAR(std::abs(grade_of(dropped(open, rifle, {0, 0}))), 0.2, one_step)
        << "the flattest of four directions";
    const Item point = dropped(open, rifle_magazine, {1, 0});
    EXPECT_FALSE(point.lean);
    EXPECT_NEAR(fine_to_world(point.spot.z), 0.5, 0.002);

    Arena room(GetParam(), {{-9, -4, level_at(-0.1)}, {-4, 0}, {0, 4, level_at(0.1)}}, {-8, 0});
    const Item on_wall = dropped(room, rifle, {-2, 1.7});
    EXPECT_NEAR(grade_of(on_wall), std::tan(std::acos(0.3 / length)), 3 * one_step);
    EXPECT_EQ(on_wall.lean.value_or(Lean{}).direction, room.angle(90));
    EXPECT_NEAR(grade_of(dropped(room, rifle, {-0.2, 0})), 0.1 / 0.2, 1.5 * one_step) << "over the edge of a step";

    const Item over_brink = dropped(room, rifle, {-3.9, 0});
    EXPECT_NEAR(grade_of(over_brink), -std::tan(std::asin(0.1 / length)), one_step);
    EXPECT_NEAR(room.place_of(over_brink.spot).x, -4, 0.01);
    EXPECT_NEAR(room.place_of(over_brink.spot).z, 0, 0.002);
}

TEST_P(OnSlopes, AContainerHoldsSmallItemsAndLongItemsThatAreNotTooTall) {
    Arena arena(GetParam(), {{-9, 9, ramp(0.25)}}, {-8, 0});
    add_scenery(arena.world, barrel, arena.spot_at({0, 0}), 0);
    for (int i = 0; i < 5; ++i) EXPECT_GT(dropped(arena, rifle_magazine, {0.1, 0}).spot.z, fine_per_world / 4);
    EXPECT_TRUE(dropped(arena, rifle, {0.1, 0}).lean.value_or(Lean{}).is_upright);
    EXPECT_FALSE(dropped(arena, rifle, {0.3, 0}).lean.value_or(Lean{}).is_upright);
    editable_constants(arena.world).settings.play.scenery[barrel].height = 256;
    EXPECT_FALSE(dropped(arena, rifle, {0.1, 0}).lean.value_or(Lean{}).is_upright);
}

}  // namespace
}  // namespace talus::test
