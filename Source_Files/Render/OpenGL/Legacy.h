// The old entry points, until their callers use RenderBackend.
#pragma once

#include "Render/OpenGL/OpenGLBackend.h"
#include "Render/Overlay/Overlay.h"
#include "Render/SceneRenderer.h"

namespace talus::gl {

using talus::TextureFilter;

inline bool load_functions() {
    return open_opengl_backend() != nullptr;
}
void clear_screen();
void finish_drawing();

struct Canvas {
    explicit Canvas(Size size) : target(open_opengl_backend()->new_render_target(size)) {}
    Image read() const { return target->read(); }
    std::unique_ptr<RenderTarget> target;
};

struct OverlayPainter {
    int paint(const Overlay& overlay) const { return backend->draw_overlay(overlay); }
    std::unique_ptr<RenderBackend> backend = open_opengl_backend();
};

struct Renderer : SceneRenderer {
    Renderer(const World& world, TextureLibrary& library, TextureFilter filter, ViewSettings settings)
        : SceneRenderer(*open_opengl_backend(), world, library, filter, std::move(settings)) {}
};

struct PlainVertex {
    std::array<float, 3> position{};
    std::array<float, 2> texture{};
    Pixel colour;
};

struct PlainPass {
    void set_picture(const Image& image) { picture = std::make_shared<const Image>(image); }
    void draw_on_screen(std::span<const PlainVertex> triangles, ScreenBox clip, Size size) {
        Overlay overlay(size, fonts);
        std::vector<Overlay::Vertex> vertices;
        for (const PlainVertex& v : triangles)
            vertices.push_back({{v.position[0], v.position[1]},
                                {v.texture[0] * static_cast<float>(picture->width),
                                 v.texture[1] * static_cast<float>(picture->height)},
                                v.colour});
        overlay.push_clip(clip);
        overlay.triangles(picture, vertices);
        backend->draw_overlay(overlay);
    }
    void draw_in_world(std::span<const PlainVertex> triangles, std::span<const PlainVertex> lines,
                       const Camera& camera, Size size) const {
        const auto convert = [](std::span<const PlainVertex> from) {
            std::vector<MarkerVertex> to;
            for (const PlainVertex& v : from)
                to.push_back({{v.position[0], v.position[1], v.position[2]}, v.texture[0], v.colour});
            return to;
        };
        backend->draw_markers(convert(triangles), convert(lines), camera, size);
    }

    std::unique_ptr<RenderBackend> backend = open_opengl_backend();
    std::shared_ptr<const Image> picture;
    Fonts fonts;
};

}  // namespace talus::gl
