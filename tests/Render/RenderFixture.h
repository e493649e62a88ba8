// Draws levels with the real renderer, in textures whose colours say which surface a pixel shows.
#pragma once

#include <functional>
#include <memory>

#include "Client/Window.h"
#include "GameWorld/Simulation.h"
#include "Render/RayCaster.h"
#include "Render/SceneRenderer.h"

namespace talus::test {

constexpr Size fixture_size{192, 112};

/// Frames 0 to 224 of collection 17 are each one colour, a "code" that can be read back under any shade.
constexpr int code_count = 225;
constexpr int media_code = code_count - 1;
/// A texture whose quarters, in reading order, have codes 1 to 4.
constexpr ShapeId quartered_texture = ShapeId::of(18, 0);
/// The same texture with a hole for its first quarter.
constexpr ShapeId holed_texture = ShapeId::of(18, 1);
/// White, and glowing white.
constexpr ShapeId white_texture = ShapeId::of(18, 2);
constexpr ShapeId glowing_texture = ShapeId::of(18, 3);

constexpr int sprite_collection = 9;
/// Sprites have this code or one of the next seven. Colour table 1 adds one to it.
constexpr int sprite_code = 210;

/// The sequences of `sprite_collection`. Unless a size is given, each is 1 WU square about its origin.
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

/// A pixel's code, or -1 if nothing was drawn there.
int code_of(const Pixel& pixel);
int code_for(Part part, Index polygon);

using CodeAt = std::function<int(double x, double y)>;

/// Counts the pixels whose code is expected nowhere within a pixel's width. A crack never passes.
int count_wrong(const Image& image, const CodeAt& expected);
int count_code(const Image& image, int code);

/// Gives every surface its code at full brightness, adding the sides that are missing.
Level painted_with_codes(Level level);

using AdjustSettings = std::function<void(ScenarioSettings&)>;

/// A world with one player and the coded textures. It needs no window.
struct CodedWorld {
    explicit CodedWorld(Level level, const AdjustSettings& adjust = {});

    /// The world's scene from a camera, with no sprites.
    Scene scene_from(const Camera& camera) const;

    World world;
    TextureLibrary library;
};

class RenderFixture : public CodedWorld {
public:
    explicit RenderFixture(Level level, const AdjustSettings& adjust = {},
                           const ViewSettings& view_settings = read_view_settings());

    Image draw(const Scene& scene);
    Image screen() const { return target_->read(); }
    RenderBackend& backend() { return window_.backend(); }

private:
    Window window_{WindowKind::hidden, fixture_size};
    std::unique_ptr<RenderTarget> target_ = backend().new_render_target(fixture_size);
    SceneRenderer renderer_;
};

}  // namespace talus::test
