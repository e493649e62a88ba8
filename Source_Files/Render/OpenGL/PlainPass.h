#pragma once

#include <array>
#include <span>

#include "Render/OpenGL/Handle.h"
#include "Render/Overlay/Overlay.h"
#include "Render/Scene/Camera.h"

namespace talus::gl {

struct PlainVertex {
    std::array<float, 3> position{};
    /// From 0 to 1 across the picture. In the world, a first number of 1, 2 or 3 picks a set of stripes instead.
    std::array<float, 2> texture{};
    /// With straight alpha.
    Pixel colour;
};

/// Blends unlit triangles and lines over what has been drawn. An OpenGL context must be current for its whole life.
class PlainPass {
public:
    PlainPass();

    /// For `draw_on_screen`.
    void set_picture(const Image& picture);
    /// Positions are in pixels from the top left.
    void draw_on_screen(std::span<const PlainVertex> triangles, ScreenBox clip, Size size);
    /// Positions are offsets from the eye. What the world has drawn in front hides them.
    void draw_in_world(std::span<const PlainVertex> triangles, std::span<const PlainVertex> lines,
                       const Camera& camera, Size size);

private:
    void prepare(const std::array<float, 16>& projection, bool has_picture, Size size);

    Handle program_;
    Handle vertex_array_ = new_vertex_array();
    Handle vertices_ = new_buffer();
    Handle picture_ = new_texture();
};

}  // namespace talus::gl
