#include "Render/OpenGL/OpenGLBackend.h"

#include <gtest/gtest.h>

#include "Render/SpriteFixtures.h"

namespace talus::test {
namespace {

TEST(OpenGLBackend, DrawsEveryMaterialWhenTheyExceedTheLayersOfOneArrayTexture) {
    // Three rooms have nine materials, and so fill five arrays of two layers.
    RenderFixture fixture(painted_with_codes(build_level(
        {},
        {{-4, 0, level_at(0), level_at(2)}, {0, 4, level_at(0), level_at(2)}, {4, 8, level_at(0), level_at(2)}})));
    const Scene scene = fixture.scene_from({-3.9, 0, 1, 0, 0, 0});
    const Image unlimited = fixture.draw(scene);
    const std::unique_ptr<RenderBackend> limited = open_opengl_backend(2);
    SceneRenderer renderer(*limited, fixture.world, fixture.library, TextureFilter::crisp, read_view_settings());
    EXPECT_EQ(renderer.draw(scene, fixture_size), 5);
    const Image paged = fixture.screen();
    EXPECT_TRUE(paged.pixels == unlimited.pixels);
    for (Index polygon = 0; polygon < 3; ++polygon) {
        for (const Part part : {Part::floor, Part::ceiling, Part::wall})
            EXPECT_GT(count_code(paged, code_for(part, polygon)), 0);
    }
}

}  // namespace
}  // namespace talus::test
