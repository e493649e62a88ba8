// Draw lists and material tables, checked with no window and no back end.
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>
#include <set>

#include "Render/DrawListBuilder.h"
#include "Render/SpriteFixtures.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"

namespace talus::test {
namespace {

struct DrawListFixture : CodedWorld {
    using CodedWorld::CodedWorld;

    const DrawList& from(const Camera& camera) { return builder.build(scene_from(camera), fixture_size); }

    DrawListBuilder builder{world, library, read_view_settings()};
};

/// The polygons whose triangles a list draws in one mode, in drawing order.
std::vector<Index> polygons_drawn(const DrawList& list, SurfaceMode mode = SurfaceMode::opaque) {
    std::vector<Index> polygons;
    for (const DrawBatch& batch : list.batches) {
        for (const std::uint32_t index : batch.indices) {
            const Index polygon = list.vertices[index].polygon;
            if (batch.mode == mode && (polygons.empty() || polygons.back() != polygon)) polygons.push_back(polygon);
        }
    }
    return polygons;
}

Level three_rooms() {
    return painted_with_codes(build_level({}, {{-4, 0}, {0, 4}, {4, 8}}));
}

TEST(DrawList, HoldsOnlyVisiblePolygonsFromNearToFar) {
    DrawListFixture fixture(three_rooms());
    EXPECT_EQ(polygons_drawn(fixture.from({-2, 0, 1, 0, 0, 0})), (std::vector{0, 1, 2}));
    EXPECT_EQ(polygons_drawn(fixture.from({2, 0, 1, std::numbers::pi, 0, 1})), (std::vector{1, 0}));
    const DrawList& facing_the_end = fixture.from({6, 0, 1, 0, 0, 2});
    EXPECT_EQ(polygons_drawn(facing_the_end), std::vector{2});
    EXPECT_TRUE(facing_the_end.clips.empty());
    EXPECT_EQ(count_of(facing_the_end.vertices), facing_the_end.static_vertex_count);
}

TEST(DrawList, TranslucentMediaComesLastFromFarToNearWithItsOpacity) {
    Level level = three_rooms();
    level.medias = {{.low = 256, .high = 256}};
    for (Polygon& polygon : level.polygons) polygon.media = 0;
    DrawListFixture fixture(level, [](ScenarioSettings& settings) {
        settings.texture_opacities = {{17, media_code, TextureOpacity::Measure::constant, 0.25}};
    });
    const DrawList& list = fixture.from({-2, 0, 1, 0, 0, 0});
    EXPECT_EQ(polygons_drawn(list, SurfaceMode::translucent), (std::vector{2, 1, 0}));
    const LevelVertex& vertex = list.vertices[list.batches.back().indices.at(0)];
    const WallMaterial& material = list.materials->walls.at(vertex.material);
    EXPECT_EQ(code_of(material.image.at(0, 0)), media_code);
    EXPECT_EQ(material.opacity.scale, 0.25);
    EXPECT_EQ(vertex.position.z + list.medias.at(vertex.media).level, 0.25);
}

TEST(DrawList, AnAnimationRedirectsItsMaterialToOnesThatAreLoadedAlready) {
    const int floor = code_for(Part::floor, 0);
    DrawListFixture fixture(three_rooms(), [&](ScenarioSettings& settings) {
        settings.animations = {{17, {floor, 100}, 4}};
    });
    Scene scene = fixture.scene_from({-2, 0, 1, 0, 0, 0});
    std::set<std::size_t> table_sizes;
    for (const int ticks : {0, 4, 8}) {
        scene.ticks = ticks;
        const DrawList& list = fixture.builder.build(scene, fixture_size);
        const LevelVertex& vertex =
            *std::ranges::find(list.vertices, 1.0F, [](const LevelVertex& v) { return v.normal.z; });
        EXPECT_EQ(code_of(list.materials->walls.at(list.shown_materials.at(vertex.material)).image.at(0, 0)),
                  ticks == 4 ? 100 : floor);
        table_sizes.insert(list.materials->walls.size());
    }
    EXPECT_EQ(table_sizes.size(), 1U);
}

TEST(DrawList, ProjectsTheEdgesOfAnEightyDegreeViewOntoTheEdgesOfTheScreen) {
    // Looking along +y, the right-hand side is toward -x.
    const glm::mat4 projection = projection_for({.yaw = std::numbers::pi / 2}, {200, 100});
    const double tangent = std::tan(40 * std::numbers::pi / 180);
    const glm::vec4 corner = projection * glm::vec4(-3 * tangent, 3, 3 * tangent / 2, 1);
    EXPECT_NEAR(corner.x / corner.w, 1, 1e-5);
    EXPECT_NEAR(corner.y / corner.w, 1, 1e-5);
}

TEST(DrawList, SpritesRunFromFarToNearThenWeaponsAndEachImageIsUploadedOnce) {
    DrawListFixture fixture(hall());
    Scene scene = fixture.scene_from({0, 0, 2, 0, 0, 0});
    scene.sprites = {sprite_at(Sprite::blast, 0, {2, 0, 2}), sprite_at(Sprite::blast, 0, {3, 0, 2})};
    scene.weapon_sprites = {{.shape = {shape_of(Sprite::rifle)}}};
    const DrawList& list = fixture.builder.build(scene, fixture_size);
    ASSERT_EQ(list.sprites.size(), 3U * 6);
    EXPECT_EQ(list.first_weapon_vertex, 2 * 6);
    EXPECT_EQ(list.sprites[0].position.x, 3);
    EXPECT_EQ(list.sprites[6].position.x, 2);
    EXPECT_EQ(list.atlas_uploads.size(), 2U);
    EXPECT_TRUE(fixture.builder.build(scene, fixture_size).atlas_uploads.empty());
}

TEST(DrawList, ExactlyTheClippedBatchesPolygonsHaveClipWindows) {
    std::size_t clipped_in_all = 0;
    for_all_seeds(6, [&](Random& random) {
        DrawListFixture fixture(painted_with_codes(double_loop(random)));
        for (Index i = 0; i < count_of(fixture.world.level.polygons); ++i) {
            const WorldPoint centre = to_world(fine_centre_of(fixture.world.level.polygons[i].corners));
            // Looking straight down, every compass direction is in view.
            const DrawList& list = fixture.from({centre.x, centre.y, 1, 0, -1.5, i});
            std::set<Index> in_batches;
            std::set<Index> with_windows;
            for (const DrawBatch& batch : list.batches) {
                for (const std::uint32_t index : batch.indices) {
                    if (batch.is_clipped) in_batches.insert(list.vertices[index].polygon);
                }
            }
            for (const PolygonClip& clip : list.clips) with_windows.insert(clip.polygon);
            EXPECT_EQ(in_batches, with_windows);
            clipped_in_all += with_windows.size();
        }
    });
    EXPECT_GT(clipped_in_all, 0U);
}

}  // namespace
}  // namespace talus::test
