// Firing, reloading and switching, for every class of weapon.
#include <gtest/gtest.h>

#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Views/WeaponView.h"
#include "Support/Arena.h"
#include "Support/StandardTypes.h"

namespace talus::test {
namespace {

/// The ticks in which the player's shots sound.
std::vector<int> shot_ticks(Arena& arena, std::string_view script, int trigger = 0) {
    const Index sound = arena.world.physics.weapons[arena.player().arsenal.current].triggers[trigger].firing_sound;
    const auto start = static_cast<int>(arena.world.ticks);
    std::vector<int> ticks;
    for (const Event& event : arena.watch(script, EventKind::sound)) {
        if (event.subject == sound) ticks.push_back(event.amount - start);
    }
    return ticks;
}

std::vector<int> rounds_of(const Arena& arena) {
    std::vector<int> rounds;
    for (const Magazine& magazine : weapon_status_of(arena.world, 0).magazines) rounds.push_back(magazine.rounds);
    return rounds;
}

using Numbers = std::vector<int>;

TEST(Weapons, APistolTakesItsRateFromItsSequenceAndReloadsItself) {
    Arena arena = armed_with(pistol_magazine);
    // Eight shots, a sequence of 12 ticks apart; then a reload of 12 more.
    EXPECT_EQ(shot_ticks(arena, "110 fire"), (Numbers{1, 13, 25, 37, 49, 61, 73, 85, 110}));
    EXPECT_EQ(rounds_of(arena), Numbers{7});
    EXPECT_EQ(count_carried(arena.world, 0, pistol_magazine), 3);

    std::vector<Sequence>& sequences = editable_constants(arena.world).sequences[1];
    sequences.assign(4, {.frames_per_view = 5, .ticks_per_frame = 3, .key_frame = 2});
    arena.run("30 -");
    EXPECT_EQ(shot_ticks(arena, "31 fire"), (Numbers{1, 16, 31}));
}

TEST(Weapons, TwoPistolsFireOutOfPhase) {
    Arena arena = armed_with(pistol);
    arena.run("12 fire2; 30 -");
    const Numbers before = rounds_of(arena);
    EXPECT_EQ(shot_ticks(arena, "24 fire,fire2"), (Numbers{1, 7, 13, 19}));
    EXPECT_EQ(rounds_of(arena), (Numbers{before[0] - 2, before[1] - 2}));
    arena.run("30 -");
    const std::vector<WeaponSprite> hands = collect_weapon_sprites(arena.world, 0);
    EXPECT_EQ(hands.at(0).across, fixed_one * 5 / 8);
    EXPECT_EQ(hands.at(1).across, fixed_one * 3 / 8);
    EXPECT_TRUE(hands.at(1).is_mirrored);
}

TEST(Weapons, AnEmptyWeaponGivesWayToTheNextAndTheKeysGoRound) {
    Arena arena = armed_with(launcher);
    EXPECT_EQ(weapon_status_of(arena.world, 0).weapon, 4);
    EXPECT_EQ(shot_ticks(arena, "40 fire"), (Numbers{1, 1 + 15 + 3}));
    arena.run("60 -");
    EXPECT_EQ(weapon_status_of(arena.world, 0).weapon, 1);
    arena.run("1 next-weapon; 30 -");
    EXPECT_EQ(weapon_status_of(arena.world, 0).weapon, 0);
    arena.run("1 previous-weapon; 30 -");
    EXPECT_EQ(weapon_status_of(arena.world, 0).weapon, 1);
}

TEST(Weapons, TheRiflesTriggersAreIndependentAndItDoesNotWorkInAVacuum) {
    Arena arena = armed_with(rifle);
    EXPECT_EQ(shot_ticks(arena, "45 fire,fire2", 1), (Numbers{1, 1 + 22, 1 + 44}));
    EXPECT_EQ(rounds_of(arena), (Numbers{52 - 4, 7 - 3}));
    editable_level(arena.world).environment |= Level::vacuum;
    arena.run("60 -");
    EXPECT_EQ(weapon_status_of(arena.world, 0).weapon, 1);
}

TEST(Weapons, AChargeCostsFourRoundsAndOverloadsAfterAMinute) {
    Arena arena = armed_with(fusion_pistol);
    EXPECT_EQ(shot_ticks(arena, "10 fire2; 10 -", 1), Numbers{});
    EXPECT_EQ(shot_ticks(arena, "20 fire2; 20 -", 1), Numbers{21});
    EXPECT_EQ(rounds_of(arena), Numbers{16});
    arena.run("1810 fire2");
    EXPECT_TRUE(arena.player().is_alive());
    arena.run("10 fire2");
    EXPECT_FALSE(arena.player().is_alive());
}

TEST(Weapons, AShotgunFiresItsBurstAndTheAlienGunIsThrownAway) {
    Arena arena = armed_with(shotgun);
    arena.run("1 fire");
    EXPECT_EQ(arena.world.projectiles.size(), 10U);

    // Marathon 1's has one trigger.
    for (const WeaponClass weapon_class : {WeaponClass::two_weapons, WeaponClass::plain}) {
        arena = armed_with(alien_gun);
        editable_constants(arena.world).physics.weapons[6].weapon_class = weapon_class;
        EXPECT_GE(rounds_of(arena).at(0), 1000);
        arena.player().arsenal.rounds[6][0] = 1;
        arena.run("60 fire");
        EXPECT_EQ(count_carried(arena.world, 0, alien_gun), 0);
        EXPECT_EQ(weapon_status_of(arena.world, 0).weapon, 1);
    }
}

TEST(Weapons, APunchIsAsHardAsTheRunBehindIt) {
    const auto harm_of = [](double distance, std::string_view script) {
        Arena arena = long_hall();
        arena.run("20 -; 1 previous-weapon; 30 -");
        Monster& victim = arena.monster(fighter, {distance, 0}, 0);
        victim.health = 1000;
        victim.is_blind = true;
        arena.run(script);
        return 1000 - victim.health;
    };
    // 50 to 59, or an eighth of that.
    EXPECT_NEAR(harm_of(0.8, "1 fire"), 6.5, 0.6);
    // Top speed takes 13 ticks and 0.9 WU; 7 more take 0.875.
    EXPECT_NEAR(harm_of(2.8, "20 forward,run; 1 forward,run,fire"), 54.5, 5.5);
}

TEST(Weapons, ARocketPushesItsShooterBack) {
    Arena arena = armed_with(launcher);
    arena.run("1 fire");
    EXPECT_EQ(arena.player().push, (FinePoint{-to_fine(100), 0}));
}

}  // namespace
}  // namespace talus::test
