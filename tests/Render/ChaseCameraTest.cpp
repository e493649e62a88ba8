#include "Render/Scene/ChaseCamera.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "Render/RayCaster.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/Site.h"

namespace talus::test {
namespace {

using std::numbers::pi;

TEST(ChaseCamera, StopsShortOfAWallAndEasesBackOut) {
    const Level level = build_level({}, {{0, 9, level_at(0), level_at(4)}});
    ChaseCamera chase;
    const Camera free = chase.follow(level, {5, 0, 1, 0, 0, 0}, 0);
    EXPECT_NEAR(free.x, 5 - ChaseCamera::behind, 1e-9);
    EXPECT_NEAR(free.z, 1 + ChaseCamera::above, 1e-9);
    EXPECT_NEAR(chase.follow(level, {0.9, 0, 1, 0, 0, 0}, 0.5).x, ChaseCamera::margin, 0.002);
    double last = 0.8;
    for (int frame = 2; frame < 200; ++frame) {
        const double length = 5 - chase.follow(level, {5, 0, 1, 0, 0, 0}, frame / 2.0).x;
        EXPECT_TRUE(length > last && length < last + 0.06) << frame;
        last = length;
    }
    EXPECT_NEAR(last, ChaseCamera::behind, 0.001);
}

TEST(ChaseCamera, StaysOutOfTheGroundAndKeepsThePlayerInSight) {
    for_all_seeds(10, [](Random& random) {
        const Level level = random_level(random);
        for (Index index = 0; index < count_of(level.polygons); ++index) {
            const Polygon& polygon = level.polygons[index];
            const FinePoint place = fine_centre_of(polygon.corners);
            if (polygon.headroom_at(place) < fine_per_world) continue;
            const glm::dvec3 eye = to_vec3(place, polygon.floor.surface.height_at(place) + world_to_fine(0.6));
            const Camera camera = ChaseCamera().follow(
                level, {eye.x, eye.y, eye.z, between(random, 0, 2 * pi), between(random, -1, 1), index}, 0);
            const Polygon& home = level.polygons[camera.polygon];
            const FinePoint there = world_to_fine({camera.x, camera.y});
            ASSERT_TRUE(contains(home.corners, to_units(there)));
            EXPECT_GE(camera.z, fine_to_world(home.floor.surface.height_at(there)) + ChaseCamera::margin - 1e-4);
            EXPECT_LE(camera.z, fine_to_world(home.ceiling.surface.height_at(there)) - ChaseCamera::margin + 1e-4);
            const glm::dvec3 way = eye - camera.position();
            const Scene back{{camera.x, camera.y, camera.z, std::atan2(way.y, way.x),
                              std::atan2(way.z, std::hypot(way.x, way.y)), camera.polygon}};
            EXPECT_GT(cast_ray(level, back, {2, 2}, 1, 1).depth, glm::length(way));
        }
    });
}

}  // namespace
}  // namespace talus::test
