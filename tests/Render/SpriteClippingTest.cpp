// What hides a sprite, compared with the ray caster.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Files/Map/MapFile.h"
#include "GameWorld/Collision/LineWalk.h"
#include "Render/SpriteFixtures.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

using std::numbers::pi;

/// Where a pixel's ray meets a blast, which faces the screen, if it does.
std::optional<glm::dvec3> on_blast(const Camera& camera, const SpriteInstance& blast, double x, double y) {
    const ViewAxes axes(camera.yaw, camera.pitch);
    const glm::dvec3 centre = to_vec3(blast.spot.position, blast.spot.z) - camera.position();
    const double depth = dot(centre, axes.forward);
    const double rightward = (x - fixture_size.width / 2.0) / focal_length * depth;
    const double upward = (fixture_size.height / 2.0 - y) / focal_length * depth;
    const double half = 0.5 * blast.scale / fixed_one;
    if (depth <= 0 || std::abs(rightward - dot(centre, axes.right)) > half ||
        std::abs(upward - dot(centre, axes.up)) > half)
        return std::nullopt;
    return camera.position() + axes.forward * depth + axes.right * rightward + axes.up * upward;
}

/// The blast must be wholly in the air of its own polygon. Returns how many pixels show it.
int expect_true_occlusion(RenderFixture& fixture, const Camera& camera, const SpriteInstance& blast) {
    const Level& level = fixture.world.level;
    const Scene scene = fixture.scene_from(camera);
    Image image = draw(fixture, camera, {blast});
    const Image without = draw(fixture, camera, {});
    for (int i = 0; i < count_of(image.pixels); ++i)
        image.pixels[i] = image.pixels[i] == without.pixels[i] ? Pixel{} : Pixel{0, 0, 255};
    const auto expected = [&](double x, double y) {
        const std::optional<glm::dvec3> point = on_blast(camera, blast, x, y);
        const bool is_seen = point &&
                             cast_ray(level, scene, fixture_size, x, y).depth >
                                 dot(*point - camera.position(), ViewAxes(camera.yaw, camera.pitch).forward) &&
                             traverse(level, camera.polygon, world_to_fine({camera.x, camera.y}),
                                      world_to_fine({point->x, point->y}))
                                     .polygon == blast.spot.polygon;
        return is_seen ? 0 : -1;
    };
    EXPECT_LE(count_wrong(image, expected), 3) << "from polygon " << camera.polygon << " to " << blast.spot.polygon;
    return count_code(image, 0);
}

/// Counts the blast's pixels that are missing from the frame.
int count_cut(RenderFixture& fixture, const Camera& camera, const SpriteInstance& blast) {
    const Image image = draw(fixture, camera, {blast});
    EXPECT_GT(count_code(image, sprite_code), 50);
    int cut = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (on_blast(camera, blast, x, y) && on_blast(camera, blast, x + 1, y + 1) &&
                code_of(image.at(x, y)) != sprite_code)
                ++cut;
        }
    }
    return cut;
}

Camera aimed(Index polygon, const glm::dvec3& eye, const SpriteInstance& instance) {
    const glm::dvec3 way = to_vec3(instance.spot.position, instance.spot.z) - eye;
    return {eye.x,
            eye.y,
            eye.z,
            std::atan2(way.y, way.x),
            std::clamp(std::atan2(way.z, std::hypot(way.x, way.y)), -pi / 3, pi / 3),
            polygon};
}

/// Looks from the middle of one polygon at a small blast in the middle of another. Returns how many were seen.
int look_between_polygons(RenderFixture& fixture, Random& random, int pairs, int farthest_in_list) {
    const std::vector<Polygon>& polygons = fixture.world.level.polygons;
    const auto middle = [&](Index index) -> std::optional<glm::dvec3> {
        const Polygon& polygon = polygons[index];
        const Fine floor = polygon.floor.surface.envelope_over(polygon.corners).high;
        if (polygon.ceiling.surface.envelope_over(polygon.corners).low - floor < fine_per_world ||
            polygon.media != none || !is_convex(polygon.corners) ||
            is_near_an_edge(centre_of(polygon.corners), polygon.corners, 384))
            return std::nullopt;
        return to_vec3(fine_centre_of(polygon.corners) + FinePoint{21, 13}, floor + fine_per_world / 2);
    };
    int seen = 0;
    for (int tries = 0; tries < 2000 && pairs > 0; ++tries) {
        const auto from = static_cast<Index>(random.up_to(count_of(polygons) - 1));
        const auto to = static_cast<Index>((from + 1 + random.up_to(farthest_in_list)) % count_of(polygons));
        const auto eye = middle(from);
        const auto place = middle(to);
        if (!eye || !place || std::hypot(eye->x - place->x, eye->y - place->y) < 1) continue;
        SpriteInstance blast = sprite_at(Sprite::blast, to, *place);
        blast.scale = fixed_one / 2;
        Camera camera = aimed(from, *eye, blast);
        camera.yaw += between(random, -0.4, 0.4);
        seen += expect_true_occlusion(fixture, camera, blast) > 0 ? 1 : 0;
        --pairs;
    }
    return seen;
}

TEST(SpriteClipping, AgreesWithARayCasterOnRandomSlopes) {
    int seen = 0;
    for_all_seeds(4, [&](Random& random) {
        RenderFixture fixture(painted_with_codes(random_level(random)));
        seen += look_between_polygons(fixture, random, 12, 30);
    });
    EXPECT_GT(seen, 4);
}

TEST(SpriteClipping, AgreesWithARayCasterInOverlappingSpace) {
    int seen = 0;
    for_all_seeds(3, [&](Random& random) {
        RenderFixture fixture(painted_with_codes(double_loop(random)));
        seen += look_between_polygons(fixture, random, 30, 30);
    });
    EXPECT_GT(seen, 2);
}

TEST(SpriteClipping, AgreesWithARayCasterOnRealOverlappingMaps) {
    REQUIRE_REAL_DATA();
    for (const char* name : {"maps/5-D spaceo.sceA", "maps/Hyper Cube.sceA", "maps/Tricks.scea"}) {
        RenderFixture fixture(painted_with_codes(MapFile(real_file(name)).level(0)));
        Random random{1};
        EXPECT_GT(look_between_polygons(fixture, random, 40, 12), 0) << name;
    }
}

TEST(SpriteClipping, ASpriteInTheOtherRoomOfTheSamePlaceIsNotSeen) {
    // The third cell lies over the first two, and joins neither.
    RenderFixture fixture(
        painted_with_codes(build_level({}, {{-4, 0}, {0, 4}, {-3, 3, level_at(0), level_at(30), -1, 1}})));
    const Camera camera{-2, 0, 1, 0, 0, 0};
    EXPECT_EQ(code_of(midpoint_of(draw(fixture, camera, {sprite_at(Sprite::blast, 1, {2, 0, 1})}))), sprite_code);
    EXPECT_EQ(count_code(draw(fixture, camera, {sprite_at(Sprite::blast, 2, {2, 0, 1})}), sprite_code), 0);
}

TEST(SpriteClipping, ACrestHidesWhatIsBehindIt) {
    const Height hump = [](double u, double) { return 1 - u * u / 16; };
    for (const std::vector<Cell>& cells :
         {std::vector<Cell>{{-4, 0, ramp(0.25, 1)}, {0, 4, ramp(-0.25, 1)}}, {{-4, 4, hump}}}) {
        RenderFixture fixture(painted_with_codes(build_level({}, cells)));
        const Index far = count_of(cells) - 1;
        const double ground = cells[far].floor(3, 0);
        const SpriteInstance post = sprite_at(Sprite::post, far, {3, 0, ground}, SpriteKind::monster);
        // With the eye as high as the crest, what shows is what is higher still.
        const Image image = draw(fixture, {-3, 0, 1, 0, 0, 0}, {post});
        int rows = 0;
        for (int y = 0; y < image.height; ++y) rows += code_of(image.at(image.width / 2, y)) == sprite_code ? 1 : 0;
        EXPECT_NEAR(rows, ground * focal_length / 6, 1);
        EXPECT_EQ(count_code(draw(fixture, {-3.9, 0, 0.3, 0, 0.2, 0}, {post}), sprite_code), 0);
    }
}

TEST(SpriteClipping, NothingIsBuriedInItsOwnGround) {
    const Height across = [](double, double v) { return 0.6 * v; };
    const Height gutter = [](double, double v) { return v * v / 2; };
    for (const Height& floor : {level_at(0), ramp(0.5), ramp(-0.1), across, gutter}) {
        // Seams in front of it must make no difference.
        RenderFixture fixture(
            painted_with_codes(build_level({}, {{-6, -0.5, floor}, {-0.5, -0.1, floor}, {-0.1, 4, floor}})));
        const SpriteInstance blast = sprite_at(Sprite::blast, 2, {0, 0, 0});
        for (const glm::dvec3 eye : {glm::dvec3{-5, 0, 0.6}, glm::dvec3{-2, 0.5, 0.6}, glm::dvec3{-1.2, 0, 2}}) {
            EXPECT_EQ(count_cut(fixture, aimed(0, {eye.x, eye.y, floor(eye.x, eye.y) + eye.z}, blast), blast), 0)
                << "from " << eye.x << " on a floor with " << floor(1, 1);
        }
    }
}

TEST(SpriteClipping, ABlastIsNotCutByTheWallOrCeilingThatItStruck) {
    RenderFixture fixture(painted_with_codes(build_level({}, {{-6, -0.2, level_at(0), level_at(2)},
                                                              {-0.2, 4, level_at(0), level_at(2)},
                                                              {4, 6, level_at(1.5), level_at(2)}})));
    for (const glm::dvec3 place : {glm::dvec3{4, 0, 1}, glm::dvec3{2, 2, 1}, glm::dvec3{0, 2, 1},
                                   glm::dvec3{1, 0, 2}, glm::dvec3{4, -2, 0}}) {
        const SpriteInstance blast = sprite_at(Sprite::blast, 1, place);
        EXPECT_EQ(count_cut(fixture, aimed(0, {-1.5, 0.2, 0.6}, blast), blast), 0) << place.x << ',' << place.y;
    }
}

TEST(SpriteClipping, WhatIsBelowTheOriginDoesNotShowThroughAParapet) {
    RenderFixture fixture(
        painted_with_codes(build_level({}, {{-6, -0.4}, {-0.4, -0.3, level_at(0.3)}, {-0.3, 4}})));
    const Image image = draw(fixture, {-4, 0, 0.6, 0, 0, 0}, {sprite_at(Sprite::blast, 2, {0, 0, 0})});
    // From its top, 0.1 below the eye at 4 WU, to the parapet's far edge, 0.3 below at 3.7 WU.
    int rows = 0;
    for (int y = 0; y < image.height; ++y) rows += code_of(image.at(image.width / 2, y)) == sprite_code ? 1 : 0;
    EXPECT_NEAR(rows, (0.3 / 3.7 - 0.1 / 4) * focal_length, 1);
}

TEST(SpriteClipping, ASpriteOverhangsACornerFromAPolygonThatIsOutOfSight) {
    // A corridor, and a side passage whose mouth the eye looks along.
    RenderFixture fixture(painted_with_codes(build_level({}, {{-6, 0, level_at(0), level_at(4), -2, 0},
                                                              {0, 4, level_at(0), level_at(4), -2, 0},
                                                              {0, 4, level_at(0), level_at(4), 0, 4}})));
    const Image image = draw(fixture, {-4, -0.01, 1, 0, 0, 0}, {sprite_at(Sprite::blast, 2, {1, 0.25, 1})});
    EXPECT_NEAR(count_code(image, sprite_code), 0.25 * std::pow(focal_length / 5, 2), focal_length / 5);

    // What is below its origin is hidden by the corner too, which is an eighth to the right for each unit ahead.
    const Image low = draw(fixture, {-4, -0.5, 0.6, 0, 0, 0}, {sprite_at(Sprite::blast, 2, {0.3, 0.25, 0})});
    EXPECT_NEAR(count_code(low, sprite_code), (0.125 - 0.25 / 4.3) * focal_length * focal_length / 4.3,
                focal_length / 4.3);
}

TEST(SpriteClipping, MediaCutsASpriteAtItsSurface) {
    Level level = hall();
    level.medias = {{.low = 256, .high = 256}};
    level.polygons[0].media = 0;
    const Camera camera{-3, 0, 0.6, 0, 0, 0};
    const SpriteInstance post = sprite_at(Sprite::post, 0, {0, 0, 0}, SpriteKind::monster);
    const double area = 0.5 * 0.75 * std::pow(focal_length / 3, 2);
    {
        RenderFixture fixture(level);
        EXPECT_NEAR(count_code(draw(fixture, camera, {post}), sprite_code), area, 0.06 * area);
    }
    RenderFixture fixture(level, [](ScenarioSettings& settings) {
        settings.texture_opacities = {{17, media_code, TextureOpacity::Measure::constant, 0.5}};
    });
    const Image image = draw(fixture, camera, {post});
    EXPECT_NEAR(count_code(image, sprite_code), area, 0.06 * area);
    // Under the surface, the red is half the sprite's, which is 0, plus half the media's, 14 × 17.
    const Pixel under = image.at(image.width / 2, image.height / 2 + static_cast<int>(0.5 / 3 * focal_length));
    EXPECT_NEAR(under.red, 119, 2);
}

}  // namespace
}  // namespace talus::test
