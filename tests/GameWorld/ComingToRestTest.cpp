// A body with no input comes to rest.
#include <gtest/gtest.h>

#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/MonsterAI/Think.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Player/PlayerPhysics.h"
#include "Support/Arena.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"

namespace talus::test {
namespace {

/// Whether a body stays exactly where it is for three seconds, within two minutes. `advance` runs a tick, and
/// returns where the body is then.
bool comes_to_rest(const std::function<Spot()>& advance) {
    Spot last;
    for (int ticks = 0, still = 0; ticks < 120 * ticks_per_second; ++ticks) {
        const Spot now = advance();
        still = now == std::exchange(last, now) ? still + 1 : 0;
        if (still == 3 * ticks_per_second) return true;
    }
    return false;
}

Spot random_spot(const Level& level, Random& random) {
    const auto polygon = static_cast<Index>(random.up_to(count_of(level.polygons) - 1));
    const Outline corners = level.polygons[polygon].corners;
    const FinePoint centre = fine_centre_of(corners);
    const FinePoint to_corner = to_fine(corners[random.up_to(count_of(corners) - 1)]) - centre;
    return spot_on_floor(level, polygon, centre + scaled(to_corner, random.up_to(80), 100));
}

Level icy(const Site& site, const std::vector<Cell>& cells, double friction) {
    Level level = build_level(site, cells);
    level.slope_settings.friction = to_fixed(friction);
    return level;
}

void expect_players_to_rest(Random& random) {
    World world(random_terraces(random), {}, standard_settings(false), 1);
    for (int trial = 0; trial < 4; ++trial) {
        const Spot start = random_spot(world.level, random);
        world.players = {spawn_player(world, {start.polygon, start.position})};
        Player& player = world.players.front();
        const PlayerInput input = random_input(random);
        for (int i = 0; i < 20 * trial; ++i) move_player(world, input, player);
        EXPECT_TRUE(comes_to_rest([&] {
            move_player(world, {}, player);
            return player.spot();
        })) << "trial "
            << trial;
    }
}

void expect_monsters_to_rest(Random& random) {
    World world(random_terraces(random), standard_physics(), standard_settings(false), 1);
    for (int trial = 0; trial < 3; ++trial) {
        Monster& monster = world.monsters[add_monster(world, fighter, random_spot(world.level, random), 0)];
        EXPECT_TRUE(comes_to_rest([&] {
            apply_monster_physics(world, monster);
            return monster.spot;
        })) << "trial "
            << trial;
    }
}

TEST(Rest, APlayerComesToRestAmongIcySlopesAndSteps) {
    for_all_seeds(150, expect_players_to_rest);
    // Here the player runs into a wall, and is left a little above the floor in every tick.
    Random rare{1217};
    expect_players_to_rest(rare);
}

TEST(Rest, AMonsterComesToRestAmongIcySlopesAndSteps) {
    for_all_seeds(1000, expect_monsters_to_rest);
}

TEST(Rest, ASlowSlideStopsAtAStepOntoASteepFloorAndTheKeysStillClimbIt) {
    for (const Site& site : sites()) {
        SCOPED_TRACE(site);
        Walker walker(site, icy(site, {{-3, 0, ramp(-0.3)}, {0, 3, ramp(0.3, 0.3)}}, 0.1), {-0.4, 0});
        // It comes down 0.05 WU at most, and the step is six times that.
        const std::vector<Step> steps = walker.run("300 -");
        for (const Step& step : steps) ASSERT_NEAR(step.z, step.floor, 0.001);
        EXPECT_NEAR(steps.back().u, -0.25, 0.04);
        EXPECT_TRUE(steps.back().player.is_still);
        EXPECT_TRUE(
            std::ranges::any_of(walker.run("120 forward,run"), [](const Step& step) { return step.z > 0.28; }));
    }
}

TEST(Rest, AFastSlideClimbsTheStepAndPaysForIt) {
    Walker walker(Site{}, icy(Site{}, {{-5, 0, ramp(-0.3)}, {0, 5, ramp(0.3, 0.3)}}, 0.02), {-4, 0});
    double highest = 0;
    for (const Step& step : walker.run("600 -")) highest = std::max(highest, step.u > 0.5 ? step.z : 0);
    // From 1.2 WU up, friction takes 0.02 of each WU gone, and the bend at the bottom takes more.
    EXPECT_GT(highest, 0.45);
    EXPECT_LT(highest, 1.2 - 0.02 * 4.5);
}

TEST(Rest, TheLowerEdgeOfASteepFloorIsNoShelf) {
    for (const Site& site : sites()) {
        SCOPED_TRACE(site);
        Walker walker(site, {{-2, 0, ramp(-1.5)}, {0, 4, level_at(-2)}}, {-0.05, 0});
        EXPECT_NEAR(walker.run("120 -").back().z, -2, 0.001);
    }
}

}  // namespace
}  // namespace talus::test
