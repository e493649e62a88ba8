// Draws levels with the real renderer, in textures whose colours say which surface a pixel shows.
#pragma once

#include <functional>
#include <memory>

#include "GameWorld/World.h"
#include "Render/OpenGL/Canvas.h"
#include "Render/OpenGL/Renderer.h"
#include "Render/RayCaster.h"
#include "Shell/Window.h"

namespace talus::test {

constexpr Size studio_size{192, 112};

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

/// -1 for a pixel that nothing was drawn on.
int code_of(const Pixel& pixel);
int code_for(Part part, Index polygon);

/// Gives every surface its code at full brightness, adding the sides that are missing.
Level painted_with_codes(Level level);

class Studio {
public:
    explicit Studio(
        Level level, const std::function<void(Settings&)>& adjust = [](Settings&) {});

    Scene scene_from(const Camera& camera) const;
    Image draw(const Scene& scene);

    World world;

private:
    Window window_{WindowKind::hidden, studio_size};
    gl::Canvas canvas_{studio_size};
    TextureLibrary library_;
    std::unique_ptr<gl::Renderer> renderer_;
};

}  // namespace talus::test
