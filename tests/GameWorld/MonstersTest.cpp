// Monster activation, attacks and deaths; and object placement.
#include <gtest/gtest.h>

#include <algorithm>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/Mission.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Spawning.h"
#include "Map/PlatformSetup.h"
#include "Support/Arena.h"
#include "Support/StandardTypes.h"

namespace talus::test {
namespace {

Arena hall() {
    return {Site{}, {{-9, 9, level_at(0), level_at(4), -9, 9}}, {0, 0}};
}

Level row_of(int cells) {
    std::vector<Cell> row;
    row.reserve(cells);
    for (int i = 0; i < cells; ++i) row.push_back({2.0 * i, 2.0 * i + 2});
    return build_level({}, row);
}

void hit(Arena& arena, Index monster, int type, int amount, Actor by = Actor::player(0)) {
    apply_damage(arena.world,
                 {{.type = type, .base = amount}, by, arena.player().spot().raised_by(fine_per_world / 2).vertex()},
                 Actor::monster(monster));
}

TEST(MonsterActivation, BySightWithinTheArcUnlessBlind) {
    Arena arena = hall();
    arena.monster(fighter, {5, 0}, 0).is_deaf = true;
    Monster& blind = arena.monster(fighter, {5, 2});
    blind.is_blind = true;
    blind.is_deaf = true;
    arena.monster(fighter, {5, -2}).is_deaf = true;
    arena.run("10 -");
    EXPECT_FALSE(arena.world.monsters[0].is_awake);
    EXPECT_FALSE(arena.world.monsters[1].is_awake);
    EXPECT_EQ(arena.world.monsters[2].target, Actor::player(0));
}

TEST(MonsterActivation, GunfireStopsAtZoneBordersAndTriggersBringInTheHidden) {
    Level level = row_of(7);
    level.polygons[1].type = PolygonType::dual_monster_trigger;
    level.polygons[3].type = PolygonType::zone_border;
    level.polygons[5].type = PolygonType::zone_border;
    Arena arena({}, level, {1, 0}, 180);
    for (const double u : {5.0, 5.5, 9.0, 9.5, 13.0}) arena.monster(fighter, {u, 1}, 0).is_blind = true;
    Pool<Monster>& monsters = arena.world.monsters;
    monsters[1].is_deaf = monsters[1].is_hidden = true;
    monsters[3].has_been_awake = monsters[4].has_been_awake = true;
    const auto awake = [&] {
        std::string states;
        for (const Monster& monster : monsters) states += monster.is_awake ? 'y' : 'n';
        return states;
    };
    arena.run("20 -; 1 fire");
    EXPECT_EQ(awake(), "ynnyn");
    arena.run("25 backward,run");
    EXPECT_EQ(awake(), "yynyn");
    EXPECT_FALSE(monsters[1].is_hidden);
}

TEST(Attitudes, FriendsAreForgivenAndEnemiesFought) {
    Arena arena = hall();
    arena.monster(fighter, {8, 8}, 45);
    arena.monster(trooper, {8, 6}, 45).is_deaf = true;
    arena.monster(civilian, {-8, -8}, 225).is_deaf = true;
    Pool<Monster>& monsters = arena.world.monsters;
    hit(arena, 0, by_bullet, 1, Actor::monster(1));
    EXPECT_FALSE(monsters[0].target.exists());
    hit(arena, 0, by_bullet, 1, Actor::monster(2));
    EXPECT_EQ(monsters[0].target, Actor::monster(2));

    hit(arena, 1, by_bullet, 85);
    EXPECT_TRUE(monsters[1].is_berserk) << "25 is under a quarter of 110";
    EXPECT_EQ(attitude_to(arena.world, monsters[1], Actor::monster(0)), Attitude::hostile);

    for (int killed = 0; killed < 3; ++killed) {
        EXPECT_EQ(attitude_to(arena.world, monsters[2], Actor::player(0)), Attitude::friendly);
        hit(arena, add_monster(arena.world, civilian, arena.spot_at({0, 5}), 0), by_bullet, 100);
    }
    EXPECT_EQ(attitude_to(arena.world, monsters[2], Actor::player(0)), Attitude::hostile);
}

TEST(Attacks, ComeAtTheTypesIntervalWhichTheDifficultyScales) {
    const auto blows_in_a_minute = [](int difficulty) {
        Arena arena = hall();
        arena.world.difficulty = difficulty;
        arena.player().vitals.health = 1 << 20;
        editable_constants(arena.world).physics.monsters[0].knock_back_scale = 0;
        arena.hunter(fighter, {0.5, 0});
        return static_cast<double>(arena.watch("1800 -", EventKind::hurt).size());
    };
    // 120 ticks, counted twice as fast while it stands, and then the 12 of the blow.
    EXPECT_NEAR(blows_in_a_minute(2), 1800.0 / (60 + 12), 2);
    EXPECT_NEAR(blows_in_a_minute(0), 1800.0 / (180 + 12), 1);
    EXPECT_NEAR(blows_in_a_minute(4), 1800.0 / (16 + 12), 4);
}

TEST(Attacks, AnInterruptedAttackRestartsTheTimerExceptOnTheHardestDifficulty) {
    for (const int difficulty : {3, 4}) {
        Arena arena = hall();
        arena.world.difficulty = difficulty;
        const Monster& monster = arena.world.monsters[arena.hunter(enforcer, {5, 0})];
        ASSERT_TRUE(arena.run_until(200, [&] { return monster.is_attacking(); }));
        hit(arena, 0, by_bullet, 1);
        // A flinch of 12 ticks, and a frame of 4 in which to decide.
        EXPECT_EQ(arena.run_until(12 + 4 + 2, [&] { return monster.is_attacking(); }), difficulty == 4);
    }
}

TEST(Attacks, OnlyAHunterChatters) {
    Arena arena({}, row_of(12), {1, 0});
    MonsterType& type = editable_constants(arena.world).physics.monsters[fighter];
    type.sounds.chatter_mask = 1;
    type.enemies = 0;
    const auto chatters = [&] {
        const std::vector<Event> sounds = arena.watch("900 -", EventKind::sound);
        return std::any_of(sounds.begin(), sounds.end(),
                           [&](const Event& event) { return event.subject == type.sounds.chatter; });
    };
    wake(arena.world, add_monster(arena.world, fighter, arena.spot_at({20, 0}), 0));
    EXPECT_FALSE(chatters());
    arena.player().vitals.health = 1 << 20;
    arena.hunter(fighter, {5, 0});
    EXPECT_TRUE(chatters());
}

TEST(Attacks, MonstersThatCannotAttackFlee) {
    Arena arena({}, row_of(12), {11, 0});
    editable_constants(arena.world).physics.monsters[fighter].flags |=
        1U << static_cast<int>(MonsterFlag::cannot_attack);
    const Monster& monster = arena.world.monsters[arena.hunter(fighter, {13, 0})];
    EXPECT_TRUE(arena.watch("60 -", EventKind::hurt).empty());
    EXPECT_GT(arena.place_of(monster.spot).x, 14);
}

TEST(Deaths, FollowTheDamage) {
    const auto death_of = [](Index type, int damage, int amount) {
        Arena arena = hall();
        const Monster& monster = arena.monster(type, {5, 0});
        hit(arena, 0, damage, amount);
        const MonsterAction death = monster.action;
        arena.run("200 -");
        EXPECT_EQ(arena.world.corpses.size(), death >= MonsterAction::dying_hard ? 1U : 0U);
        EXPECT_EQ(arena.world.items.size(), type == enforcer && death == MonsterAction::dying_soft ? 1U : 0U);
        return death;
    };
    constexpr Index compiler = 4;
    constexpr Index hunter = 27;
    EXPECT_EQ(death_of(enforcer, by_bullet, 119), MonsterAction::flinching);
    EXPECT_EQ(death_of(enforcer, by_bullet, 120), MonsterAction::dying_soft);
    EXPECT_EQ(death_of(enforcer, by_explosion, 120), MonsterAction::dying_hard);
    EXPECT_EQ(death_of(enforcer, by_flame, 120), MonsterAction::burning);
    EXPECT_EQ(death_of(hunter, by_fusion, 100), MonsterAction::dying_hard) << "its weakness doubles the damage";
    EXPECT_EQ(death_of(compiler, by_flame, 1000), MonsterAction::standing) << "it is fireproof";
}

TEST(Deaths, AKamikazeExplodesOnContact) {
    constexpr Index assimilated = 15;
    Arena arena = hall();
    const Monster& bomber = arena.world.monsters[arena.hunter(assimilated, {3, 0})];
    editable_constants(arena.world).physics.monsters[assimilated].knock_back_scale = 0;
    arena.run("120 -");
    EXPECT_FALSE(bomber.exists());
    EXPECT_NEAR(150 - arena.player().vitals.health, 100, 20);
}

TEST(Damage, KicksKillsAndIsAbsorbed) {
    Arena arena = hall();
    Player& player = arena.player();
    const auto suffer = [&](int type, int amount) {
        apply_damage(arena.world, {{.type = type, .base = amount}, {}, arena.spot_at({-1, 0}, 0.4).vertex()},
                     Actor::player(0));
    };
    suffer(by_staff, 20);
    EXPECT_EQ(player.push, (FinePoint{to_fine(20 * 3 * 3 / 4), 0}));
    suffer(by_drain, 500);
    EXPECT_EQ(player.vitals.health, 0) << "a drain never kills";
    give_item(arena.world, 0, invincibility);
    suffer(by_bullet, 50);
    EXPECT_TRUE(player.is_alive());
    suffer(by_fusion, 1);
    EXPECT_FALSE(player.is_alive()) << "fusion passes through invincibility";
}

Level with_platform(Level level, Platform platform, std::initializer_list<PlatformFlag> flags) {
    for (const PlatformFlag flag : flags) platform.flags |= bit_of(flag);
    platform.polygon = 1;
    level.platforms = {platform};
    level.polygons[1].type = PolygonType::platform;
    for (const Edge& edge : level.polygons[1].edges)
        level.lines[edge.line].follows_platform = edge.neighbour != none;
    initialize_platforms(level);
    return level;
}

TEST(Platforms, MonstersOpenDoorsThatLetThemAndRideLifts) {
    using enum PlatformFlag;
    const auto arrives = [](const Level& level) {
        Arena arena({}, level, {5, 0});
        editable_constants(arena.world).physics.monsters[fighter].intelligence = 100;
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {-3, 0})];
        return arena.run_until(900, [&] { return monster.spot.polygon == 2; });
    };
    const Level flat = build_level(
        {},
        {{-4, 0, level_at(0), level_at(2)}, {0, 1, level_at(0), level_at(2)}, {1, 6, level_at(0), level_at(2)}});
    const Platform timing{.speed_per_tick = 32, .pause_ticks = 90};
    EXPECT_TRUE(arrives(with_platform(flat, timing,
                                      {is_door, moves_ceiling, extends_floor_to_ceiling, starts_extended,
                                       stops_at_first_end, is_monster_controllable})));
    EXPECT_FALSE(arrives(with_platform(
        flat, timing, {is_door, moves_ceiling, extends_floor_to_ceiling, starts_extended, stops_at_first_end})));

    const Level cliff = build_level({}, {{-4, 0}, {0, 2}, {2, 6, level_at(3)}});
    EXPECT_TRUE(arrives(with_platform(cliff, timing, {moves_floor, starts_active})));
    EXPECT_TRUE(arrives(with_platform(
        cliff, timing, {moves_floor, is_monster_controllable, pauses_before_starting, stops_at_first_end})));
    EXPECT_FALSE(arrives(with_platform(cliff, timing, {moves_floor})));
}

TEST(Difficulty, SetsHealthRankAndNumbers) {
    const auto census = [](int difficulty) {
        Arena arena = hall();
        arena.world.difficulty = difficulty;
        for (int i = 0; i < 400; ++i) place_monster(arena.world, {.type = fighter}, arena.spot_at({5, 5}));
        return arena.world.monsters;
    };
    EXPECT_NEAR(count_of(census(0)), 300, 30);
    EXPECT_NEAR(count_of(census(1)), 350, 25);
    EXPECT_EQ(census(0).front().health, 40 / 2);
    EXPECT_EQ(census(2).size(), 400U);
    for (const Monster& monster : census(4))
        ASSERT_EQ(std::pair(monster.type, monster.health), std::pair(fighter + 1, 80 * 3 / 2));
}

TEST(Items, AreTakenWithinReachUpToTheirLimitAndComeBack) {
    Level level = row_of(6);
    level.objects = {{.kind = ObjectKind::item, .type = rifle_magazine, .polygon = 0, .position = {1024, 700}},
                     {.kind = ObjectKind::item, .type = shield_canister, .polygon = 0, .position = {1024, 0}},
                     {.kind = ObjectKind::item, .type = rifle, .polygon = 0, .position = {1024, -800}}};
    level.item_placements.resize(shield_canister + 1);
    level.item_placements[rifle_magazine] = {
        .initial_count = 1, .max_count = 99, .stock = none, .chance = fixed_one};
    level.item_placements[shield_canister] = level.item_placements[rifle] = {.initial_count = 1};
    Arena arena({}, level, {1, 0});
    const std::vector<Event> taken = arena.watch("500 -", EventKind::item_taken);
    ASSERT_EQ(taken.size(), 2U);
    EXPECT_NEAR(taken[1].amount, 450 + 15, 16);
    arena.run("9000 -");
    EXPECT_EQ(count_carried(arena.world, 0, rifle_magazine), 15);
    EXPECT_EQ(arena.world.items.size(), 3U) << "one too many, one not needed, and one too far";
    arena.player().vitals.health = 10;
    arena.run("1 -");
    EXPECT_EQ(arena.player().vitals.health, 150);
}

TEST(Missions, AnExterminationLeavesEightAndTheLeastNumberIsKeptUp) {
    Level level = row_of(6);
    level.mission = Level::extermination;
    for (int i = 0; i < 9; ++i)
        level.objects.push_back({ObjectKind::monster,
                                 fighter,
                                 0,
                                 5,
                                 {11 * 1024, 400 * (i - 4)},
                                 0,
                                 MapObject::blind | MapObject::deaf});
    level.monster_placements.resize(fighter + 1);
    for (const int min_count : {0, 9}) {
        level.monster_placements[fighter] = {.initial_count = 9, .min_count = min_count};
        Arena arena({}, level, {1, 0});
        EXPECT_FALSE(is_mission_finished(arena.world));
        hit(arena, 0, by_bullet, 100);
        arena.run("60 -");
        EXPECT_EQ(is_mission_finished(arena.world), min_count == 0);
    }
}

}  // namespace
}  // namespace talus::test
