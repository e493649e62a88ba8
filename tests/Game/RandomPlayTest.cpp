// Long random play, with saves at arbitrary moments that must continue identically.
#include <gtest/gtest.h>

#include <cstdlib>

#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Views/WeaponView.h"
#include "Platform/Disk.h"
#include "Support/Arena.h"
#include "Support/ErrorChecks.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/RealData.h"
#include "Support/StoredGames.h"

namespace talus::test {
namespace {

GameState game_in(const std::string& path, int level = 0, int difficulty = 2) {
    GameOptions options;
    options.scenario.path = path;
    options.level = level;
    options.difficulty = difficulty;
    Warnings warnings;
    return load_game(options, warnings);
}

/// Gives the player every weapon and plenty of ammunition, and wakes every monster.
void arm_and_alert(World& world) {
    for (const Index item : {1, 3, 5, 8, 13, 15, 22, 22, 34}) give_item(world, 0, item);
    for (const Index item : {2, 4, 6, 7, 9, 16, 23, 35}) world.players[0].vitals.items[item] = 500;
    for (Index i = 0; i < count_of(world.monsters); ++i) hunt_nearest_player(world, i);
}

/// The player cannot die, and every ten seconds is put somewhere else, so that the whole level is fought over.
void play_at_random(World& world, Random& random, int ticks) {
    PlayerInput input;
    for (int i = 0; i < ticks; ++i) {
        Player& player = world.players[0];
        const auto polygon = static_cast<Index>(random.up_to(count_of(world.level.polygons) - 1));
        const Polygon& there = world.level.polygons[polygon];
        if (i % 300 == 299 && !there.detached && is_convex(there.corners) &&
            there.headroom_at(fine_centre_of(there.corners)) > fine_per_world &&
            !is_near_an_edge(centre_of(there.corners), there.corners, 256))
            player.teleport_to = {.polygon = polygon};
        if (i % 10 == 0) input = random_fighting(random);
        player.vitals.health = 5000;
        player.vitals.oxygen = full_oxygen;
        tick(world, {&input, 1});
        world.next_level.reset();
        if (i % 10 != 0) continue;
        ASSERT_EQ(find_world_fault(world), "");
        ASSERT_FALSE(collect_sprites(world).empty());
        ASSERT_LE(collect_weapon_sprites(world, 0).size(), 6U);
    }
}

void expect_saves_continue_alike(GameState& game, Random& random, int ticks) {
    Warnings warnings;
    std::vector<GameState> loaded{saved_and_loaded(game, warnings), saved_and_loaded_alone(game, warnings)};
    EXPECT_EQ(all_of(warnings).find("changed"), std::string::npos);
    EXPECT_TRUE(loaded.front().scenario && !loaded.back().scenario);
    const std::uint64_t when_saved = hash_of(game.world);
    const Random before = random;
    play_at_random(game.world, random, ticks);
    for (GameState& each : loaded) {
        ASSERT_EQ(hash_of(each.world), when_saved);
        EXPECT_TRUE(each.world.level.terminals == game.world.level.terminals);
        EXPECT_EQ(checksum_of_slopes(each.data().level), checksum_of_slopes(game.data().level));
        Random same = before;
        play_at_random(each.world, same, ticks);
        EXPECT_EQ(hash_of(each.world), hash_of(game.world));
    }
}

TEST(RandomPlay, KeepsEveryBodyInsideGeneratedLevels) {
    for_all_seeds(8, [](Random& random) {
        Level level = random_level(random);
        enliven(level, random);
        level.slope_settings.exact_pathing = random.up_to(1) == 0;
        level.slope_settings.exact_projectiles = random.up_to(3) > 0;
        level.monster_placements.resize(47);
        for (int i = 0; i < 8; ++i)
            level.monster_placements[1 + random.up_to(45)] = {
                .has_random_location = true, .initial_count = 1, .min_count = 1};
        const WorldPoint start = to_world(centre_of(level.polygons[0].corners));
        Arena arena({}, std::move(level), start);
        arm_and_alert(arena.world);
        play_at_random(arena.world, random, 600);
    });
}

/// TALUS_TEST_TICKS=9000 plays each level for five minutes.
TEST(RandomPlay, KeepsEveryBodyInsideRealLevelsAndSurvivesASave) {
    REQUIRE_REAL_DATA();
    const char* const asked = std::getenv("TALUS_TEST_TICKS");
    Random random{4};
    for (const std::vector<std::string>& row : read_table(real_file("levels.tsv"))) {
        SCOPED_TRACE(row[0] + " " + row[1]);
        GameState game = game_in(real_file(row[0]), std::stoi(row[1]), static_cast<int>(random.up_to(4)));
        arm_and_alert(game.world);
        play_at_random(game.world, random, asked != nullptr ? std::stoi(asked) : 120);
        expect_saves_continue_alike(game, random, 20);
    }
}

TEST(RandomPlay, SurvivesASaveAtAnyMomentOfTheBundledLevels) {
    Random random{9};
    GameState landing = game_in(joined_path(bundled_folder(), "Landing Station"));
    arm_and_alert(landing.world);
    for (int i = 0; i < 3; ++i) {
        play_at_random(landing.world, random, 310);
        expect_saves_continue_alike(landing, random, 60);
    }
    for (const int level : game_in(bundled_folder()).level_numbers) {
        SCOPED_TRACE(level);
        GameState game = game_in(bundled_folder(), level);
        arm_and_alert(game.world);
        play_at_random(game.world, random, 290);
        expect_saves_continue_alike(game, random, 330);
    }
}

}  // namespace
}  // namespace talus::test
