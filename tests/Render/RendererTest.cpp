// Frames from the real renderer, compared pixel by pixel with a ray caster and with Marathon's formulas.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "Files/Map/MapFile.h"
#include "Render/RenderFixture.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/RealData.h"
#include "Support/Site.h"

namespace talus::test {
namespace {

using std::numbers::pi;

/// `allowance` is for slivers that a curve's triangles and its true shape disagree on.
void expect_ray_casters_picture(RenderFixture& fixture, const Camera& camera, int allowance = 0) {
    const Scene scene = fixture.scene_from(camera);
    const Image image = fixture.draw(scene);
    SCOPED_TRACE(testing::Message() << "from " << camera.x << ',' << camera.y << ',' << camera.z << " yaw "
                                    << camera.yaw << " pitch " << camera.pitch);
    EXPECT_EQ(count_code(image, -1), 0);
    EXPECT_LE(count_wrong(image,
                          [&](double x, double y) {
                              const RayHit seen = cast_ray(fixture.world.level, scene, fixture_size, x, y);
                              return code_for(seen.part, seen.polygon);
                          }),
              allowance);
}

void check_random_views(RenderFixture& fixture, Random& random) {
    for (int views = 0; views < 5;) {
        const auto index = static_cast<Index>(random.up_to(count_of(fixture.world.level.polygons) - 1));
        const Polygon& polygon = fixture.world.level.polygons[index];
        const FinePoint place = fine_centre_of(polygon.corners);
        if (polygon.headroom_at(place) < fine_per_world) continue;
        ++views;
        const double z = fine_to_world(polygon.floor.surface.height_at(place)) + between(random, 0.3, 0.8);
        Scene scene = fixture.scene_from({to_world(place).x, to_world(place).y, z, between(random, 0, 2 * pi),
                                          between(random, -1.2, 1.2), index});
        clamp_camera(fixture.world, scene);
        expect_ray_casters_picture(fixture, scene.camera, 12);
    }
}

TEST(Renderer, AgreesWithARayCasterOnRandomSlopes) {
    for_all_seeds(10, [](Random& random) {
        Level level = random_level(random);
        level.medias = {{.low = 100, .high = 100}};
        for (Polygon& polygon : level.polygons) polygon.media = 0;
        RenderFixture fixture(painted_with_codes(level));
        check_random_views(fixture, random);
    });
}

TEST(Renderer, AgreesWithARayCasterWhileSurfacesMove) {
    for_all_seeds(5, [](Random& random) {
        Level level = random_level(random);
        enliven(level, random);
        RenderFixture fixture(painted_with_codes(level));
        const PlayerInput none_held;
        for (int round = 0; round < 2; ++round) {
            for (int i = 0; i < 23; ++i) tick(fixture.world, {&none_held, 1});
            check_random_views(fixture, random);
        }
    });
}

TEST(Renderer, AgreesWithARayCasterInOverlappingSpace) {
    for_all_seeds(6, [](Random& random) {
        RenderFixture fixture(painted_with_codes(double_loop(random)));
        check_random_views(fixture, random);
    });
}

TEST(Renderer, AgreesWithARayCasterOnEveryRealLevel) {
    REQUIRE_REAL_DATA();
    for (const std::vector<std::string>& row : read_table(real_file("levels.tsv"))) {
        SCOPED_TRACE(row[0] + " level " + row[1]);
        RenderFixture fixture(painted_with_codes(MapFile(real_file(row[0])).level(std::stoi(row[1]))));
        Camera camera = capture_scene(fixture.world, 0).camera;
        // Off the grid, where a ray along a line has no one right answer.
        camera.x += 0.0003;
        camera.y += 0.0002;
        for (const double pitch : {0.0, 0.4, -0.3}) {
            camera.pitch = pitch;
            expect_ray_casters_picture(fixture, camera, 2);
            camera.yaw += 2 * pi / 3;
        }
    }
}

TEST(Renderer, FloorsThatCrossShowATriangleOnEachFace) {
    const Height tilted = [](double, double v) { return v / 2; };
    RenderFixture fixture(painted_with_codes(
        build_level({}, {{-6, 0, tilted, level_at(5), 0, 2}, {0, 6, level_at(0.5), level_at(5), 0, 2}})));
    for (const Index from : {0, 1}) {
        const Camera camera{from == 0 ? -3.0 : 3.0, 1, 1.1, from * pi, 0, from};
        expect_ray_casters_picture(fixture, camera);
        // A triangle of area 1/4 at a distance of 3, on the half of the line where the far floor is higher.
        const Scene scene = fixture.scene_from(camera);
        const Image image = fixture.draw(scene);
        int pixels = 0;
        for (int i = 0; i < count_of(image.pixels); ++i) {
            const int row = i / image.width;
            const RayHit seen =
                cast_ray(fixture.world.level, scene, fixture_size, i % image.width + 0.5, row + 0.5);
            if (std::abs(seen.place.x) > 1e-6 || code_of(image.pixels[i]) != code_for(Part::wall, from)) continue;
            EXPECT_EQ(seen.place.y < 1, from == 0);
            ++pixels;
        }
        const double pixels_per_world = fixture_size.height / (2 * default_half_height) / 3;
        EXPECT_NEAR(pixels, 0.25 * pixels_per_world * pixels_per_world,
                    0.75 * pixels_per_world);  // Half a pixel along each short side.
    }
}

TEST(Renderer, TheFarRoomShowsThroughAllOfASlantingOpening) {
    const auto slanting = [](double z) { return [z](double, double v) { return z + v / 2; }; };
    RenderFixture fixture(painted_with_codes(
        build_level({}, {{-4, 0, level_at(0), level_at(2), 0, 2}, {0, 4, slanting(0), slanting(0.5), 0, 2}})));
    expect_ray_casters_picture(fixture, {-3, 1, 0.7, 0, 0, 0});
}

TEST(Renderer, AFloorMayMeetItsCeilingOrRiseAboveIt) {
    RenderFixture fixture(painted_with_codes(
        build_level({}, {{-4, 0, level_at(0), level_at(2)}, {0, 4, ramp(0.5), ramp(-0.25, 2)}, {4, 8}})));
    expect_ray_casters_picture(fixture, {-2, 0.3, 0.6, 0.1, 0.1, 0});
    expect_ray_casters_picture(fixture, {6, 0.3, 0.6, 3, 0.2, 2});
}

TEST(Renderer, AnEyeExactlyOnALineOrACornerSeesBothSides) {
    std::vector<Cell> cells;
    for (const double v : {-2, 0})
        cells.insert(cells.end(),
                     {{-2, 0, ramp(0.1), level_at(2), v, v + 2}, {0, 2, level_at(0), level_at(2), v, v + 2}});
    RenderFixture fixture(painted_with_codes(build_level({}, cells)));
    for (const double y : {0.0, -1.0}) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            EXPECT_EQ(count_code(fixture.draw(fixture.scene_from({0, y, 0.6, quarter * pi / 2, -0.5, 0})), -1), 0);
        }
    }
}

TEST(Renderer, AWedgeWithNoSideBorrowsATexture) {
    Level level =
        painted_with_codes(build_level({}, {{-4, 0, level_at(0), level_at(3)},
                                            {0, 4, [](double, double v) { return 0.5 + v / 4; }, level_at(3)}}));
    for (Edge& edge : level.polygons[0].edges) {
        if (edge.neighbour != none) edge.side = none;
    }
    RenderFixture fixture(level);
    expect_ray_casters_picture(fixture, {-2, 0, 0.6, 0.2, 0, 0});
}

Level room_of(const SurfaceTexture& texturing, const Height& floor = level_at(0)) {
    Level level = build_level({}, {{-0.3, 1.3, floor, level_at(1.25), -0.7, 0.9}});
    level.polygons[0].floor.texturing = level.polygons[0].ceiling.texturing = texturing;
    for (Side& side : level.sides) side.primary = texturing;
    return level;
}

int quarter_code(double across, double down) {
    return 1 + (across - std::floor(across) < 0.5 ? 0 : 1) + (down - std::floor(down) < 0.5 ? 0 : 2);
}

TEST(Renderer, TexturesLieAndSlideAsMarathonsDo) {
    struct Case {
        TransferMode mode;
        double ticks;
        WorldPoint slide;
        double scale = 1;
    };
    using enum TransferMode;
    for (const Case& c : {Case{normal, 9, {}}, Case{horizontal_slide, 40, {160.0 / 1024, 0}},
                          Case{fast_vertical_slide, (1 << 20) + 40, {0, 320.0 / 1024}},
                          Case{reverse_vertical_slide, 40, {0, -160.0 / 1024}}, Case{wander, 128, {-0.125, 0.125}},
                          Case{double_size, 0, {}, 0.5}}) {
        const WorldPoint offset{100.0 / 1024, 300.0 / 1024};
        RenderFixture fixture(room_of({quartered_texture, world_to_units(offset), c.mode, 0}, ramp(0.2)));
        Scene scene = fixture.scene_from({0, 0, 0.6, 0.6, 0.1, 0});
        scene.ticks = c.ticks;
        const auto expected = [&](double x, double y) {
            const RayHit seen = cast_ray(fixture.world.level, scene, fixture_size, x, y);
            const WorldVertex p = seen.place;
            if (seen.part != Part::wall)
                return quarter_code((p.y + offset.y + c.slide.y) * c.scale, (p.x + offset.x + c.slide.x) * c.scale);
            const WorldPoint left = to_world(fixture.world.level.polygons[0].corners[seen.edge]);
            return quarter_code((std::hypot(p.x - left.x, p.y - left.y) + offset.x - c.slide.x) * c.scale,
                                (1.25 + offset.y - c.slide.y - p.z) * c.scale);
        };
        EXPECT_EQ(count_wrong(fixture.draw(scene), expected), 0) << "mode " << static_cast<int>(c.mode);
    }
}

TEST(Renderer, PulsatingWobblingAndStaticChangeWithTimeAndSmearIsOneColour) {
    using enum TransferMode;
    for (const TransferMode mode : {pulsate, wobble, fast_wobble, static_noise, smear}) {
        RenderFixture fixture(room_of({quartered_texture, {}, mode, 0}));
        Scene scene = fixture.scene_from({0, 0, 0.6, 0.6, 0.1, 0});
        const Image first = fixture.draw(scene);
        scene.ticks = 32;
        EXPECT_EQ(first.pixels == fixture.draw(scene).pixels, mode == smear);
        EXPECT_EQ(count_code(first, 1) == count_of(first.pixels), mode == smear);
    }
}

TEST(Renderer, ALandscapeDependsOnDirectionAloneAndGoesRoundTwice) {
    RenderFixture fixture(room_of({quartered_texture, {}, TransferMode::landscape, none}));
    for (const Camera& camera : {Camera{0, 0, 0.6, 0.3, 0, 0}, Camera{1, 0.5, 0.2, 4.5, 0.2, 0}}) {
        const Scene scene = fixture.scene_from(camera);
        const auto expected = [&](double x, double y) {
            const WorldVertex p = cast_ray(fixture.world.level, scene, fixture_size, x, y).place;
            // Stored on its side: down the picture is rightward, and its right-hand half is above the horizon.
            return quarter_code(p.z > camera.z ? 0.75 : 0.25, std::atan2(p.y - camera.y, p.x - camera.x) / pi);
        };
        EXPECT_EQ(count_wrong(fixture.draw(scene), expected), 0);
    }
}

TEST(Renderer, TheHolesOfASeeThroughSideShowWhatIsBehind) {
    Level level = painted_with_codes(
        build_level({}, {{-2, 0, level_at(0), level_at(1), 0, 1}, {0, 9, level_at(0), level_at(1), 0, 1}}));
    level.sides[level.polygons[0].edges[1].side].transparent_texture = {.texture = holed_texture, .light = 0};
    RenderFixture fixture(level);
    const auto code_ahead = [&](const Camera& camera) {
        return code_of(fixture.draw(fixture.scene_from(camera)).at(96, 56));
    };
    EXPECT_EQ(code_ahead({-1, 0.25, 0.75, 0, 0, 0}), code_for(Part::wall, 1));
    EXPECT_EQ(code_ahead({-1, 0.75, 0.25, 0, 0, 0}), 4);
    EXPECT_EQ(code_ahead({1, 0.75, 0.25, pi, 0, 1}), code_for(Part::wall, 0));  // It has only one face.
}

TEST(Renderer, AnAnimatedTextureTakesItsFramesInTurn) {
    RenderFixture fixture(room_of({.texture = ShapeId::of(17, 10), .light = 0}), [](ScenarioSettings& settings) {
        settings.animations = {{17, {10, 20, 30}, 4}};
    });
    Scene scene = fixture.scene_from({0, 0, 0.6, 0, 0, 0});
    for (const int ticks : {0, 3, 4, 9, 12}) {
        scene.ticks = ticks;
        EXPECT_EQ(code_of(fixture.draw(scene).at(96, 56)), 10 + ticks / 4 % 3 * 10);
    }
}

TEST(Renderer, TranslucentMediaIsBlendedOverItsBed) {
    Level level = build_level({}, {{-2, 2}});
    level.polygons[0].floor.texturing.texture = ShapeId::of(17, 0);  // Pure blue, under media that is nearly white.
    level.polygons[0].media = level.polygons[0].media_light = 0;
    level.medias = {{.low = 200, .high = 200}};
    RenderFixture fixture(level, [](ScenarioSettings& settings) {
        settings.texture_opacities = {{17, media_code, TextureOpacity::Measure::constant, 0.25}};
    });
    EXPECT_NEAR(fixture.draw(fixture.scene_from({0, 0, 1, 0, -1.5, 0})).at(96, 56).red, 0.25 * 14 * 17, 2);
}

TEST(Renderer, AnEyeJustAboveMediaDoesNotSeeThroughItAtAnyPitch) {
    Level level = build_level({}, {{-2, 2}});
    level.polygons[0].media = 0;
    level.medias = {{.low = 512, .high = 512}};
    RenderFixture fixture(painted_with_codes(level));
    for (const double pitch : {0.0, -0.5, -1.0, -1.5}) {
        Scene scene = fixture.scene_from({0, 0, 0.501, 0, pitch, 0});
        clamp_camera(fixture.world, scene);
        EXPECT_EQ(count_code(fixture.draw(scene), code_for(Part::floor, 0)), 0) << pitch;
    }
}

TEST(Renderer, MarkersAreBlendedStripedAndHiddenByWalls) {
    RenderFixture fixture(painted_with_codes(build_level({}, {{-2, 2}})));
    const Scene scene = fixture.scene_from({0, 0, 1, 0, 0, 0});
    // Counts the pure green pixels after a triangle that covers the view is drawn at a depth.
    const auto green_pixels = [&](float depth, float stripes) {
        constexpr Pixel green{0, 255, 0, 255};
        const std::array<MarkerVertex, 3> triangle{{{{depth, -20, -9}, stripes, green},
                                                    {{depth, 20, -9}, stripes, green},
                                                    {{depth, 0, 20}, stripes, green}}};
        fixture.draw(scene);
        fixture.backend().draw_markers(triangle, {}, scene.camera, fixture_size);
        return std::ranges::count(fixture.screen().pixels, green);
    };
    constexpr int all = fixture_size.width * fixture_size.height;
    EXPECT_EQ(green_pixels(0.5, 0), all);
    EXPECT_EQ(green_pixels(3, 0), 0);
    EXPECT_EQ(green_pixels(0.5, 1) + green_pixels(0.5, 2) + green_pixels(0.5, 3), all);
}

TEST(Renderer, ADoorsFaceTravelsWithIt) {
    using enum PlatformFlag;
    Level level =
        build_level({}, {{-2, 0, level_at(0), level_at(2), 0, 1}, {0, 1, level_at(0), level_at(0.25), 0, 1}});
    level.sides[level.polygons[0].edges[1].side].primary = {.texture = quartered_texture, .light = 0};
    level.polygons[1].type = PolygonType::platform;
    level.platforms = {{.polygon = 1,
                        .flags = bit_of(starts_active) | bit_of(starts_extended) | bit_of(moves_ceiling),
                        .speed_per_tick = 512,
                        .ceiling = {256, 2048}}};
    RenderFixture fixture(level);
    const auto code_ahead = [&] {
        return code_of(fixture.draw(fixture.scene_from({-1, 0.25, 1.25, 0, 0, 0})).at(96, 56));
    };
    EXPECT_EQ(code_ahead(), 3);
    const PlayerInput none_held;
    tick(fixture.world, {&none_held, 1});
    EXPECT_EQ(code_ahead(), 1);
}

TEST(Renderer, LightIsTheAmbientAndTheMinersLightTogether) {
    for (const ShapeId texture : {white_texture, glowing_texture}) {
        Level level = build_level({}, {{-9, 0}});
        for (Side& side : level.sides)
            side = {.primary = {.texture = texture, .light = 0}, .ambient_delta = to_fixed(-0.1)};
        RenderFixture fixture(level);
        for (const double depth : {1.0, 3.0, 8.0}) {
            Scene scene = fixture.scene_from({-depth, 0, 2, 0, 0, 0});
            scene.lights = {0.4F};
            const double miners = std::max(0.5 - depth / 8, 0.0);
            const double shade = std::max(0.3, miners) + std::min(0.3, miners) / 2;
            EXPECT_NEAR(fixture.draw(scene).at(96, 56).red,
                        255 * (texture == glowing_texture ? 0.5 + shade / 2 : shade), 2);
        }
    }
}

TEST(Renderer, ASlopeIsLitFromTheNorthWestAndALampOnItHalfAsMuch) {
    // Brightness relative to level ground, of a floor that rises toward `turn`.
    const auto brightness = [](Angle turn, double grade, ShapeId texture = white_texture) {
        Level level = build_level({turn}, {{-2, 2, ramp(grade)}});
        level.polygons[0].floor.texturing.texture = texture;
        RenderFixture fixture(level);
        Scene scene = fixture.scene_from({0, 0, 1, 0, -1.5, 0});
        scene.lights = {0.5F};
        scene.miners_light = 0;
        return fixture.draw(scene).at(96, 56).red / 127.5;
    };
    constexpr Angle south_east = full_turn / 8;
    constexpr Angle north_west = south_east + full_turn / 2;
    EXPECT_NEAR(brightness(0, 0), 1, 0.01);
    EXPECT_NEAR(brightness(south_east, 1), 1.2, 0.01);
    // At 45 degrees it is just out of the sun, which is 35 up.
    const double loss = 0.65 * std::sin(35 * pi / 180) + 0.1 * std::sin(pi / 4);
    EXPECT_NEAR(brightness(north_west, 1), 1 - loss, 0.01);
    EXPECT_NEAR(brightness(north_west, 1, glowing_texture), 1.5 * (1 - loss / 2), 0.01);
}

}  // namespace
}  // namespace talus::test
