// Handles, copies, level changes, several players, and the whole-world check itself.
#include <gmock/gmock.h>

#include "Core/Error.h"
#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Serialization/Snapshot.h"
#include "GameWorld/World/LevelChange.h"
#include "Support/Arena.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/StandardTypes.h"

namespace talus::test {
namespace {

using testing::HasSubstr;

/// Three flat rooms in a row; the middle one runs from x = 0 to 4.
Arena three_rooms(WorldPoint start) {
    return {Site{}, {{-4, 0}, {0, 4}, {4, 8}}, start};
}

/// z = grade·x + height, for the middle room's floor.
SurfaceOverride middle_floor(double grade, double height) {
    constexpr int one = 1 << Polynomial::fraction_bits;
    return {1, SurfaceKind::floor, {round_to_integer(grade * one), 0, round_to_integer(height * one)}};
}

TEST(Handles, FollowAnObjectThatChangesSlotAndGoStaleWithIt) {
    Arena arena = long_hall();
    Pool<Item>& items = arena.world.items;
    const Handle<Item> first = items.handle_of(*add_item(arena.world, rifle, arena.spot_at({5, 0}), 0));
    const Handle<Item> second = items.handle_of(*add_item(arena.world, pistol, arena.spot_at({6, 0}), 0));
    items.remove(*items.find(first));
    add_item(arena.world, rifle, arena.spot_at({7, 0}), 0);
    EXPECT_EQ(items.find(first), nullptr);
    EXPECT_EQ(items.find(second), &items[0]);
    EXPECT_EQ(items.find({}), nullptr);
}

TEST(Handles, DoNotFindAFreeMonsterSlotOrItsNextMonster) {
    Arena arena = long_hall();
    Pool<Monster>& monsters = arena.world.monsters;
    const Handle<Monster> handle = monsters.handle_of(arena.monster(fighter, {5, 0}));
    EXPECT_EQ(monsters.find(handle), &monsters[0]);
    remove_monster(arena.world, 0);
    EXPECT_EQ(monsters.find(handle), nullptr);
    EXPECT_EQ(monsters.slot_of(arena.monster(fighter, {5, 0})), 0);
    EXPECT_EQ(monsters.find(handle), nullptr);
}

TEST(WorldCopy, SharesTheConstantsAndNotTheLevelsPose) {
    const World original = three_rooms({-2, 0}).world;
    World copy = long_hall().world;
    copy = original;
    EXPECT_EQ(&copy.physics, &original.physics);
    EXPECT_EQ(&copy.settings, &original.settings);
    EXPECT_EQ(copy.collision.surroundings.data(), original.collision.surroundings.data());
    change_level(copy, middle_floor(0, 1));
    EXPECT_EQ(copy.level.polygons[1].floor.surface.height_at(Point{}), fine_per_world);
    EXPECT_EQ(original.level.polygons[1].floor.surface.height_at(Point{}), 0);
    EXPECT_EQ(find_level_cache_faults(original), "");
}

TEST(LevelChange, ARaisedFloorBlocksPlayersAndPathsUntilItIsLowered) {
    Arena arena = three_rooms({-2, 0});
    EXPECT_TRUE(route_in(arena.world, 0, 2).is_complete);
    change_level(arena.world, middle_floor(0, 1));
    EXPECT_FALSE(route_in(arena.world, 0, 2).is_complete);
    EXPECT_NEAR(arena.run("90 forward").back().u, -0.25, 0.01);
    change_level(arena.world, middle_floor(0, 0));
    EXPECT_TRUE(route_in(arena.world, 0, 2).is_complete);
    EXPECT_GT(arena.run("90 forward").back().u, 4);
    EXPECT_THAT(arena.world.polygon_revisions, testing::ElementsAre(0, 2, 0));
}

TEST(LevelChange, AReshapedFloorCarriesWhatStandsOnIt) {
    Arena arena = three_rooms({2, 0});
    arena.monster(fighter, {3, 1}, 0).is_blind = true;
    add_item(arena.world, rifle_magazine, arena.spot_at({1, -1.5}), 0);
    reshape_surface(arena.world, middle_floor(0.25, 1));
    EXPECT_EQ(arena.run("1 -").back().z, 1.5);
    EXPECT_EQ(arena.place_of(arena.world.monsters[0].spot).z, 1.75);
    EXPECT_EQ(arena.place_of(arena.world.items[0].spot).z, 1.25);
}

TEST(LevelChange, AnOverrideIsHashedAndRestored) {
    Arena played = three_rooms({-2, 0});
    Arena loaded = played;
    change_level(played.world, middle_floor(0.25, 0));
    EXPECT_NE(hash_of(played.world), hash_of(loaded.world));
    restore_state(loaded.world, snapshot_of(played.world));
    const Step step = loaded.run("60 forward").back();
    EXPECT_GT(step.u, 1);
    EXPECT_NEAR(step.z, step.u / 4, 1e-4);
    played.run("60 forward");
    EXPECT_EQ(hash_of(played.world), hash_of(loaded.world));
}

TEST(LevelChange, AStoredOverrideThatIsOutOfRangeIsRefused) {
    Arena played = three_rooms({-2, 0});
    World loaded = played.world;
    change_level(played.world, middle_floor(0.25, 0));
    std::vector<std::int64_t> numbers = snapshot_of(played.world);
    numbers.back() = std::int64_t{1} << 60;
    EXPECT_THAT([&] { restore_state(loaded, numbers); },
                testing::ThrowsMessage<FormatError>(HasSubstr("too steep")));
}

TEST(Players, TakeTheMapsStartsInTurn) {
    Level level = build_level({}, {{0, 9}});
    for (const Units x : {1024, 2048}) level.objects.push_back({.polygon = 0, .position = {x, 0}});
    for (const auto& [player, x] : {std::pair(0, 1), {1, 2}, {2, 1}})
        EXPECT_EQ(default_start(level, player).position.x, x * fine_per_world);
}

TEST(Players, OneCanKillAnother) {
    Arena arena = armed_with(launcher);
    World& world = arena.world;
    world.players.push_back(spawn_player(world, {0, world_to_fine({8, 0})}));
    for (int i = 0; i < 60; ++i)
        checked_tick(world, std::array{PlayerInput{}.hold(ActionFlag::fire), PlayerInput{}});
    EXPECT_EQ(world.players[0].vitals.health, 150);
    EXPECT_FALSE(world.players[1].is_alive());
}

TEST(Players, AnyNumberFightAndAreRestoredExactly) {
    for (const int count : {0, 2, 8}) {
        for_all_seeds(3, [&](Random& random) {
            Level level = random_level(random);
            enliven(level, random);
            level.monster_placements.resize(trooper + 1);
            level.monster_placements[trooper] = {.has_random_location = true, .initial_count = 3, .min_count = 3};
            World world(level, standard_physics(), standard_settings(false), random.next());
            for (Index i = 0; i < count; ++i) world.players.push_back(spawn_player(world, default_start(level, i)));
            populate(world, true);
            World restored = world;
            std::vector<PlayerInput> inputs(count);
            for (int t = 0; t < 600; ++t) {
                if (t % 12 == 0) std::ranges::generate(inputs, [&] { return random_fighting(random); });
                if (t == 300) restore_state(restored, snapshot_of(world));
                checked_tick(world, inputs);
                if (t >= 300) checked_tick(restored, inputs);
            }
            EXPECT_EQ(hash_of(restored), hash_of(world));
        });
    }
}

TEST(WorldCheck, FindsEachKindOfFault) {
    Arena arena = three_rooms({-2, 0});
    arena.hunter(fighter, {6, 0});
    arena.monster(fighter, {7, 1});
    add_scenery(arena.world, 8, arena.spot_at({2, 1.5}), 0);
    arena.run("128 -");
    const auto fault_after = [&](const auto& corrupt) {
        World world = arena.world;
        corrupt(world);
        return find_world_fault(world);
    };
    EXPECT_THAT(fault_after([](World& w) { w.players[0].polygon = 2; }), HasSubstr("outside polygon 2"));
    EXPECT_THAT(fault_after([](World& w) { w.monsters[1].spot.z = -1; }), HasSubstr("above or below"));
    EXPECT_THAT(fault_after([](World& w) { w.monsters[1].id = w.monsters[0].id; }), HasSubstr("used twice"));
    EXPECT_THAT(fault_after([](World& w) { w.monsters[0].target = Actor::player(1); }), HasSubstr("target"));
    EXPECT_THAT(fault_after([](World& w) { w.scenery[0].is_broken = true; }), HasSubstr("broad phase"));
    EXPECT_THAT(fault_after([](World& w) { editable_level(w).polygons[1].floor.surface.raise(-64); }),
                HasSubstr("stale"));
}

}  // namespace
}  // namespace talus::test
