// Draws levels with the real renderer, in textures whose colours say which surface a pixel shows.
#pragma once

#include <functional>
#include <memory>

#include "Client/Window.h"
#include "GameWorld/Simulation.h"
#include "Render/OpenGL/Canvas.h"
#include "Render/OpenGL/Renderer.h"
#include "Render/RayCaster.h"

namespace talus::test {

constexpr Size fixture_size{192, 112};

/// Frames 0 to 224 of collection 17 are each one colour, a "code" that can be read back under any shade.
constexpr int code_count = 225;
constexpr int liquid_code = code_count - 1;
/// Its quarters, from the top left across and then down, have codes 1 to 4.
constexpr ShapeId quartered_texture = ShapeId::of(18, 0);
/// The same, with a hole for its first quarter.
constexpr ShapeId holed_texture = ShapeId::of(18, 1);
/// White, and glowing white.
constexpr ShapeId white_texture = ShapeId::of(18, 2);
constexpr ShapeId glowing_texture = ShapeId::of(18, 3);

constexpr int sprite_collection = 9;
/// Sprites have this code, or one of the seven after it. In colour table 1 it becomes the next.
constexpr int sprite_code = 210;

/// The sequences of that collection. Unless a size is given, each is 1 WU square about its origin.
enum class Sprite : std::uint8_t {
    /// Half a WU wide and 1 WU tall, on its origin.
    post,
    blast,
    /// A hole, and then the sprite's code plus 2, 3 and 4.
    quartered,
    quartered_and_mirrored,
    white,
    glowing,
    /// White, with a least light of 3/4.
    lamp,
    /// Half a WU square, on its origin, with the code plus 1. Its key point is half a WU right and a quarter up.
    legs,
    /// Half a WU by an eighth. Its left half has the code plus 1, and its right half plus 2.
    rifle,
    /// Eight views, each with the code plus its number.
    turning,
};

constexpr ShapeId shape_of(Sprite sprite, int colour_table = 0) {
    return ShapeId::of(sprite_collection, static_cast<int>(sprite), colour_table);
}

/// -1 for a pixel that nothing was drawn on.
int code_of(const Pixel& pixel);
int code_for(Part part, Index polygon);

using CodeAt = std::function<int(double x, double y)>;

/// Counts the pixels whose code is expected nowhere within a pixel's width. A crack never passes.
int count_wrong(const Image& image, const CodeAt& expected);
int count_code(const Image& image, int code);

/// Gives every surface its code at full brightness, adding the sides that are missing.
Level painted_with_codes(Level level);

class RenderFixture {
public:
    explicit RenderFixture(
        Level level, const std::function<void(ScenarioSettings&)>& adjust = [](ScenarioSettings&) {},
        const ViewSettings& view_settings = read_view_settings());

    Scene scene_from(const Camera& camera) const;
    Image draw(const Scene& scene);

    World world;

private:
    Window window_{WindowKind::hidden, fixture_size};
    gl::Canvas canvas_{fixture_size};
    TextureLibrary library_;
    std::unique_ptr<gl::Renderer> renderer_;
};

}  // namespace talus::test
