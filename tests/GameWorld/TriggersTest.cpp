// What polygons and liquids do to a player.
#include <gtest/gtest.h>

#include "GameWorld/Mechanisms/Mission.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

using enum PlatformFlag;
using Type = PolygonType;

/// Three cells on one ramp. The middle one, from u = 0 to 4, has the type.
Level strip(Type type, int parameter = 0, double grade = 0, const Site& site = {}) {
    Level level = build_level(site, {{-4, 0, ramp(grade)}, {0, 4, ramp(grade)}, {4, 8, ramp(grade)}});
    level.polygons[1].type = type;
    level.polygons[1].parameter = parameter;
    return level;
}

Level flooded(Level level, const Media& media) {
    level.medias = {media};
    for (Polygon& polygon : level.polygons) polygon.media = 0;
    return level;
}

int harm_in(const Level& level, std::string_view script, double u = 2, int difficulty = 2) {
    Walker walker({}, level, {u, 0});
    walker.world.difficulty = difficulty;
    return 150 - walker.run(script).back().player.vitals.health;
}

TEST(Triggers, EnteringSwitchesLightsAndPlatforms) {
    for (const Type type :
         {Type::light_on_trigger, Type::light_off_trigger, Type::platform_on_trigger, Type::platform_off_trigger}) {
        const bool is_light = type == Type::light_on_trigger || type == Type::light_off_trigger;
        const bool on = type == Type::light_on_trigger || type == Type::platform_on_trigger;
        Level level = strip(type, is_light ? 0 : 2, 0.25);
        level.lights[0].starts_on = !on;
        level.polygons[2].type = Type::platform;
        level.platforms = {{.polygon = 2, .flags = on ? 0 : bit_of(starts_active)}};
        Walker walker({}, level, {-1, 0});
        const auto state = [&] {
            return is_light ? walker.world.lights[0].is_on() : walker.world.platforms[0].is_active;
        };
        for (int i = 0; i < 100 && walker.now().u < 0; ++i) {
            EXPECT_NE(state(), on);
            walker.run("1 forward");
        }
        walker.run("2 forward");
        EXPECT_EQ(state(), on);
    }
}

TEST(Triggers, TargetsThatDoNotExistAreIgnored) {
    for (const Type type : {Type::light_on_trigger, Type::platform_on_trigger, Type::teleporter}) {
        for (const int target : {-1, 999}) {
            // Off the centre, so that a trip to its own polygon would show.
            Walker walker({}, strip(type, target), {1, 0});
            for (const Step& step : walker.run("40 -")) ASSERT_EQ(step.player.teleport_ticks, 0);
            EXPECT_EQ(walker.now().u, 1);
        }
    }
}

TEST(Triggers, ATeleporterTakesAStillPlayerToTheFloorAtTheCentre) {
    for (const Site& site : sites()) {
        for (const double grade : {0.0, 0.5}) {
            SCOPED_TRACE(testing::Message() << site << " grade " << grade);
            Walker walker(site, strip(Type::teleporter, 2, grade, site), {1, 1}, 30);
            EXPECT_NEAR(walker.run("1 -; 14 forward").back().u, 1, 0.002);
            const Step arrival = walker.run("1 forward").back();
            EXPECT_NEAR(arrival.u, 6, 0.002);
            EXPECT_NEAR(arrival.z, 6 * grade, 0.002);
            EXPECT_EQ(arrival.player.yaw, normalized_angle(site.yaw(30)));
            EXPECT_EQ(walker.run("15 forward").back().u, arrival.u);
            EXPECT_GT(walker.run("5 forward").back().u, arrival.u);

            Walker passer(site, strip(Type::teleporter, 0, grade, site), {-0.5, 0});
            for (const Step& step : passer.run("30 forward; 40 turn-left"))
                ASSERT_EQ(step.player.teleport_ticks, 0);
            EXPECT_EQ(passer.run("40 -").back().player.polygon, 0);
        }
    }
}

TEST(Triggers, AnExitWorksOnceTheLevelIsExplored) {
    for (const double grade : {0.0, 0.3}) {
        Level level = strip(Type::exit, 5, grade);
        level.mission = Level::exploration;
        level.polygons[0].type = Type::must_be_explored;
        Walker walker({}, level, {0.5, 0});
        walker.run("40 -; 30 backward");
        EXPECT_FALSE(walker.world.next_level);
        walker.run("40 forward; 40 -");
        EXPECT_EQ(walker.world.next_level, 5);
    }
}

TEST(Triggers, Marathon1ExploresBySight) {
    const auto explores = [](double facing, bool is_open) {
        Level level = strip(Type::must_be_explored);
        level.mission = Level::exploration_by_sight;
        level.lines[level.polygons[0].edges[1].line].transparent = is_open;
        Walker walker({}, level, {-3, 0}, facing);
        walker.run("4 -");
        return is_mission_finished(walker.world);
    };
    // The near corners are 34 degrees to either side.
    EXPECT_TRUE(explores(0, true));
    EXPECT_TRUE(explores(-65, true));
    EXPECT_FALSE(explores(80, true));
    EXPECT_FALSE(explores(180, true));
    EXPECT_FALSE(explores(0, false));
}

TEST(Triggers, HarmfulFloorsHurtWalkersOnTheFlatAndOnASlope) {
    for (const double grade : {0.0, 0.3, -0.3}) {
        EXPECT_EQ(harm_in(strip(Type::minor_ouch, 0, grade), "32 forward", 0.5), 2 * 15);
        EXPECT_EQ(harm_in(strip(Type::major_ouch, 0, grade), "32 forward", 0.5), 4 * 7);
    }
    for (const Type type : {Type::minor_ouch, Type::major_ouch}) {
        Walker walker({}, strip(type), {2, 0});
        place_player(walker.world, {.polygon = 1, .position = world_to_fine({2, 0}), .height = fine_per_world},
                     walker.world.players[0]);
        EXPECT_EQ(walker.run("1 -").back().player.vitals.health, type == Type::minor_ouch ? 150 : 143);
    }
}

TEST(Triggers, ARetractedPlatformIsFloodedByAHarmfulNeighbour) {
    for (const Units low : {0, -100}) {
        Level level = strip(Type::platform);
        level.polygons[2].type = Type::major_ouch;
        level.platforms = {{.polygon = 1, .flags = bit_of(moves_floor) | bit_of(floods), .floor = {low, 1024}}};
        EXPECT_EQ(harm_in(level, "8 -"), low == 0 ? 7 : 0);
    }
}

TEST(Medias, LavaHurtsByDepthAndDifficulty) {
    const auto lava = [](Units depth) {
        return flooded(strip(Type::normal), {.kind = MediaKind::lava, .low = depth});
    };
    EXPECT_EQ(harm_in(lava(0), "32 -"), 0);
    EXPECT_EQ(harm_in(lava(100), "32 -"), 2 * 4);
    EXPECT_EQ(harm_in(lava(2048), "32 -"), 2 * 16);
    EXPECT_EQ(harm_in(lava(2048), "32 -", 2, 1), 2 * 12);
    EXPECT_EQ(harm_in(lava(2048), "32 -", 2, 0), 2 * 8);
}

TEST(Medias, TheShoreIsWhereTheSurfaceMeetsTheBed) {
    Level level = flooded(strip(Type::normal, 0, -0.5), {.kind = MediaKind::lava, .low = -512});
    EXPECT_EQ(harm_in(level, "16 -", 0.98), 0);
    EXPECT_EQ(harm_in(level, "16 -", 1.02), 4);
    EXPECT_EQ(harm_in(level, "16 -", 3), 16);
    level.polygons[1].media_surface = Surface(Polynomial({0.125, 0, 0}));
    EXPECT_EQ(harm_in(level, "16 -", 0.78), 0);
    EXPECT_EQ(harm_in(level, "16 -", 0.82), 4);
}

TEST(Medias, OxygenIsSpentUnderWaterAndInAVacuum) {
    const auto spent = [](const Level& level, int difficulty, std::string_view script) {
        Walker walker({}, level, {2, 0});
        walker.world.difficulty = difficulty;
        return full_oxygen - walker.run(script).back().player.vitals.oxygen;
    };
    Level vacuum = strip(Type::normal);
    vacuum.environment = Level::vacuum;
    EXPECT_EQ(spent(flooded(strip(Type::normal), {.low = 300}), 2, "10 -"), 0);
    EXPECT_EQ(spent(flooded(strip(Type::normal), {.low = 2048}), 2, "10 -"), 10);
    EXPECT_EQ(spent(vacuum, 2, "10 fire,run"), 10);
    EXPECT_EQ(spent(vacuum, 3, "10 fire,run"), 20);
    EXPECT_EQ(spent(vacuum, 4, "10 fire,run"), 30);
    Walker walker({}, vacuum, {2, 0});
    walker.world.players[0].vitals.oxygen = 3;
    EXPECT_TRUE(walker.run("2 -").back().player.is_alive());
    EXPECT_FALSE(walker.run("1 -").back().player.is_alive());
}

TEST(Medias, ACurrentRunsAgainstItsStoredDirection) {
    const auto drift = [](Units depth) {
        return Walker({}, flooded(strip(Type::normal), {.low = depth, .flow_per_tick = 40}), {6, 0})
            .run("60 -")
            .back();
    };
    EXPECT_EQ(drift(0).u, 6);
    EXPECT_LT(drift(100).u, 6);
    EXPECT_LT(drift(2048).u, drift(100).u);
    EXPECT_EQ(drift(2048).v, 0);
}

TEST(Medias, ASwimmerRisesAndClimbsOut) {
    const Level pool = flooded(build_level({}, {{-4, 0, level_at(-3)}, {0, 30, level_at(-0.25)}}), {});
    EXPECT_EQ(Walker({}, pool, {-1, 0}).run("200 forward").back().z, -3);
    Walker swimmer({}, pool, {-1, 0});
    const Step out = swimmer.run("250 forward,run; 30 -").back();
    EXPECT_GT(out.u, 0);
    EXPECT_EQ(out.z, -0.25);
}

}  // namespace
}  // namespace talus::test
