#include "Render/Scene/Scene.h"

#include <gtest/gtest.h>

#include <cmath>
#include <utility>

#include "Client/TickClock.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

TEST(Scene, TheViewMovesEvenlyAtAnyRefreshRate) {
    for (const double rate : {24.0, 60.0, 75.0, 144.0}) {
        Walker walker({}, {{-9, -4}, {-4, 0}, {0, 9}}, {-8, 0});
        walker.run("20 forward,run");
        Scene before = capture_scene(walker.world, 0);
        walker.run("1 forward,run");
        Scene after = capture_scene(walker.world, 0);
        const double start = before.camera.x;

        TickClock clock;
        for (int frame = 1; frame <= 2 * rate; ++frame) {
            for (int due = clock.advance(1 / rate); due > 0; --due) {
                walker.run("1 forward,run");
                before = std::exchange(after, capture_scene(walker.world, 0));
            }
            const Camera camera = interpolate_scenes(walker.world, before, after, clock.fraction()).camera;
            ASSERT_NEAR(camera.x, start + frame / rate * 30 / 8, 1e-6);
            ASSERT_TRUE(contains(walker.world.level.polygons[camera.polygon].corners,
                                 to_units(world_to_fine({camera.x, camera.y}))));
        }
    }
}

TEST(Scene, ALiftAndItsRiderAreDrawnTogetherBetweenTicks) {
    using enum PlatformFlag;
    Level level = build_level({}, {{0, 4, ramp(0.25)}});
    level.polygons[0].type = PolygonType::platform;
    level.platforms = {{.polygon = 0,
                        .flags = bit_of(starts_active) | bit_of(moves_floor),
                        .speed_per_tick = 64,
                        .floor = {1024, 4096}}};
    Walker walker({}, level, {2, 0});
    const Scene before = capture_scene(walker.world, 0);
    walker.run("1 -");
    const Scene scene = interpolate_scenes(walker.world, before, capture_scene(walker.world, 0), 0.25);
    EXPECT_EQ(scene.poses.at(0).floor.surface.height_at(Point{2048, 0}), to_fine(512 + 16));
    EXPECT_EQ(scene.camera.z, before.camera.z + 16.0 / 1024);

    // A polygon that has only just begun to move has no earlier pose, and is drawn where it is now.
    Scene unposed = before;
    unposed.poses.clear();
    const Scene jumped = interpolate_scenes(walker.world, unposed, capture_scene(walker.world, 0), 0.25);
    EXPECT_EQ(jumped.poses.at(0).floor.surface.height_at(Point{2048, 0}), to_fine(512 + 64));
}

TEST(Scene, AStallLosesTimeRatherThanRacing) {
    EXPECT_EQ(TickClock().advance(60), TickClock::max_ticks_per_frame);
}

TEST(Scene, TurningThroughEastGoesTheShortWay) {
    Walker walker({}, {{-2, 2}}, {0, 0}, 359.7);
    const Scene before = capture_scene(walker.world, 0);
    walker.run("1 turn-right,run");
    EXPECT_GT(std::cos(interpolate_scenes(walker.world, before, capture_scene(walker.world, 0), 0.5).camera.yaw),
              0.999);
}

TEST(Scene, TheEyeStaysBetweenFloorAndCeiling) {
    Walker walker({}, {{0, 4, ramp(0.5), ramp(0.5, 2)}}, {2, 0});
    walker.world.players[0].feet = -fine_per_world;
    EXPECT_GT(capture_scene(walker.world, 0).camera.z, 1);
    walker.world.players[0].feet = 9 * fine_per_world;
    EXPECT_LT(capture_scene(walker.world, 0).camera.z, 3);
}

}  // namespace
}  // namespace talus::test
