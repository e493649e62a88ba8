// Moving surfaces, and the players who ride or block them.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "GameWorld/Mechanisms/ControlPanels.h"
#include "MML/Slopes/SlopesReader.h"
#include "MML/Slopes/SurfaceShaping.h"
#include "Support/ErrorChecks.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

/// Three rooms in a row, of which the middle one, from x = 0 to 4, takes `surface`.
Level with_middle(const std::string& surface, Level level = build_level({}, {{-4, 0, level_at(0), level_at(4)},
                                                                             {0, 4, level_at(0), level_at(4)},
                                                                             {4, 8, level_at(0), level_at(4)}})) {
    Warnings warnings;
    const std::string text = "<slopes><level><polygon index='1'>" + surface + "</polygon></level></slopes>";
    const PolygonSlopes slopes =
        read_slopes(parse_xml("test", ByteView(text)), warnings).at(0).levels.at(0).polygons.at(0);
    const std::array middle{1};
    if (slopes.floor) shape_surfaces(*slopes.floor, SurfaceKind::floor, middle, "test", level);
    if (slopes.ceiling) shape_surfaces(*slopes.ceiling, SurfaceKind::ceiling, middle, "test", level);
    return level;
}

double floor_at(const Walker& walker, double x, double y = 0) {
    return fine_to_world(walker.world.level.polygons[1].floor.surface.height_at(world_to_fine({x, y})));
}

TEST(Motions, ARiderIsAtRestHeightAfterEveryTick) {
    Walker w({}, with_middle("<floor><motion><key seconds='1' sx='0.5'/><key seconds='1' b='1'/></motion></floor>"),
             {3, 0});
    const std::vector<Step> steps = w.run("90 -");
    for (int tick = 1; tick <= 90; ++tick) {
        const Step& step = steps[tick - 1];
        ASSERT_NEAR(step.z, 1.5 * std::min(tick, 30) / 30 + std::clamp(tick - 30, 0, 30) / 30.0, 1e-4) << tick;
        ASSERT_EQ(step.z, step.floor);
        ASSERT_EQ(step.u, 3);
    }
}

TEST(Motions, ALoopGoesThereAndBackAndCarriesAWalkerBothWays) {
    Walker w(
        {},
        with_middle("<floor origin='2,0' b='1'><motion mode='loop'><key seconds='0.5' sx='0.4'/></motion></floor>"),
        {0.5, 0});
    for (int tick = 1; tick <= 70; ++tick) {
        const Step step = w.run("1 forward").back();
        ASSERT_NEAR(floor_at(w, 4), 1 + 0.8 * (1 - std::abs(tick % 30 - 15) / 15.0), 1e-4) << tick;
        ASSERT_TRUE(step.u > 3.7 || step.z == step.floor) << tick;
    }
}

TEST(Motions, KeysMayTwistAFloorAndPause) {
    Walker w({},
             with_middle("<floor><motion><key seconds='1'/><key seconds='1'><vertex x='0' y='-2' z='0'/><vertex "
                         "x='4' y='-2' z='0'/>"
                         "<vertex x='4' y='2' z='2'/><vertex x='0' y='2' z='0'/></key></motion></floor>"),
             {-2, 0});
    w.run("45 -");
    EXPECT_NEAR(floor_at(w, 4, 2), 1, 1e-4);
    EXPECT_NEAR(floor_at(w, 2, 0), 0.25, 1e-4);
    EXPECT_NEAR(floor_at(w, 4, -2), 0, 1e-4);
}

TEST(Motions, EnteringStartsOnceOrToggles) {
    for (const std::string mode : {"once", "toggle"}) {
        Walker w({},
                 with_middle("<floor><motion trigger='enter' mode='" + mode +
                             "'><key seconds='0.5' sx='0.05'/></motion></floor>"),
                 {-1, 0});
        w.run("30 -");
        EXPECT_EQ(floor_at(w, 4), 0);
        w.run("30 forward; 60 backward");
        EXPECT_NEAR(floor_at(w, 4), 0.2, 1e-4);
        w.run("60 forward; 20 -");
        EXPECT_NEAR(floor_at(w, 4), mode == "once" ? 0.2 : 0, 1e-4);
    }
}

TEST(Motions, ATagOrALightRunsItForwardWhileOnAndBackWhileOff) {
    for (const bool by_tag : {true, false}) {
        Level level =
            with_middle(std::string("<floor><motion trigger=") + (by_tag ? "'tag' tag='5'" : "'light' light='0'") +
                        "><key seconds='1' b='1'/></motion></floor>");
        level.lights[0].starts_on = false;
        Walker w({}, level, {-2, 0});
        const auto turn = [&](bool on) {
            return by_tag ? switch_tag(w.world, 5, on) : switch_light(w.world, 0, on);
        };
        w.run("5 -");
        EXPECT_TRUE(turn(true));
        w.run("24 -");
        EXPECT_NEAR(floor_at(w, 1), 0.8, 1e-4);
        EXPECT_TRUE(turn(false));
        w.run("9 -");
        EXPECT_NEAR(floor_at(w, 1), 0.5, 1e-4);
    }
}

TEST(Motions, AMotionMayFollowAPlatform) {
    using enum PlatformFlag;
    Level level = build_level({}, {{-4, 0}, {0, 4}, {4, 8}});
    level.polygons[2].type = PolygonType::platform;
    level.platforms = {{.polygon = 2,
                        .flags = bit_of(starts_active) | bit_of(moves_floor),
                        .speed_per_tick = 32,
                        .floor = {0, 1024}}};
    Walker w(
        {},
        with_middle("<floor><motion trigger='platform' platform='2'><key seconds='9' sx='0.25'/></motion></floor>",
                    level),
        {-2, 0});
    for (int tick = 0; tick < 60; ++tick) {
        w.run("1 -");
        ASSERT_NEAR(floor_at(w, 4), units_to_world(w.world.level.polygons[2].floor.current_flat_height()), 1e-4);
    }
}

TEST(Motions, APinchingDoorStopsReversesOrCrushes) {
    const auto trapped = [](const std::string& blocked) {
        return Walker({},
                      with_middle("<ceiling b='2'><motion blocked='" + blocked +
                                  "'><key seconds='1' sx='-0.5'/></motion></ceiling>"),
                      {3, 0});
    };
    Walker stopped = trapped("stop");
    const Step held = stopped.run("60 -").back();
    EXPECT_NEAR(held.ceiling, 0.8, 0.05);
    EXPECT_GE(held.ceiling, 819.0 / 1024);
    EXPECT_EQ(held.player.vitals.health, 150);
    stopped.run("90 backward");
    EXPECT_EQ(stopped.world.level.polygons[1].ceiling.surface.height_at(Point{4096, 0}), 0);

    EXPECT_GT(trapped("reverse").run("45 -").back().ceiling, 1.7);

    const Step crushed = trapped("crush").run("90 -").back();
    EXPECT_FALSE(crushed.player.is_alive());
    EXPECT_NEAR(crushed.ceiling, 0.5, 1e-4);
}

TEST(Motions, WavesFollowTheirFormulaForAnyLengthOfTimeAndCarryARider) {
    Walker w({},
             with_middle("<floor b='1'><wave amplitude='0.1' wavelength='2' seconds='1.5' direction='30'/><wave "
                         "amplitude='0.05' wavelength='3'/></floor>"),
             {1.3, 0.4});
    for (const std::int64_t start : {0, 45 * 100'000}) {
        w.world.ticks_in_level = w.world.motions[0].wave_ticks = start;
        for (int tick = 1; tick <= 50; ++tick) {
            const double along = 1.3 * std::sqrt(0.75) + 0.4 / 2;
            const double wanted = 1 + 0.1 * std::sin(2 * std::numbers::pi * (along / 2 - tick / 45.0)) +
                                  0.05 * std::sin(2 * std::numbers::pi * 1.3 / 3);
            const Step step = w.run("1 -").back();
            ASSERT_NEAR(step.z, wanted, start == 0 ? 1e-4 : 1e-3) << tick;
            ASSERT_EQ(step.z, step.floor);
        }
    }
}

TEST(Motions, BadMotionsAreRefusedWithTheirLine) {
    const std::pair<std::string, std::string_view> cases[] = {
        {"<motion/>", "has no <key>"},
        {"<motion trigger='tag'><key seconds='1'/></motion>", "has no tag"},
        {"<motion trigger='tag' tag='0'><key seconds='1'/></motion>", "means no tag"},
        {"<motion trigger='light' light='9'><key seconds='1'/></motion>", "the level has 1 lights"},
        {"<motion trigger='platform' platform='0'><key seconds='1'/></motion>", "is no platform"},
        {"<motion><key seconds='1' sx='20'/></motion>", "32 WU"}};
    for (const auto& mistake : cases) {
        EXPECT_TRUE(message_matches(error_of([&] { with_middle("<floor>\n" + mistake.first + "</floor>"); }),
                                    "test:2: ", mistake.second));
    }
}

}  // namespace
}  // namespace talus::test
