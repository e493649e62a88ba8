#include "Render/OpenGL/OpenGLBackend.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "Render/OpenGL/LevelPass.h"
#include "Render/OpenGL/OverlayPass.h"
#include "Render/OpenGL/SpritePass.h"

namespace talus {
namespace gl {
namespace {

constexpr ShaderSources fade_shaders{
#include "fade.vert.inc"
    ,
#include "fade.frag.inc"
};
constexpr ShaderSources marker_shaders{
#include "marker.vert.inc"
    ,
#include "marker.frag.inc"
};

void clear_to_black() {
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

class Framebuffer : public RenderTarget {
public:
    explicit Framebuffer(Size size) : size_(size) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        const auto attach = [size](GLuint renderbuffer, GLenum format, GLenum attachment) {
            glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
            glRenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
        };
        attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
        throw std::runtime_error(
            fmt::format("OpenGL cannot draw a picture of {}x{}. Ask for a smaller one.", size.width, size.height));
    }

    Image read() const override {
        Image image(size_);
        glReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        for (int y = 0; y < image.height / 2; ++y)  // OpenGL's rows start at the bottom.
            std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width, &image.at(0, image.height - 1 - y));
        return image;
    }

private:
    Size size_;
    Handle colour_{glGenRenderbuffers, glDeleteRenderbuffers};
    Handle depth_{glGenRenderbuffers, glDeleteRenderbuffers};
    Handle framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
};

class PassRasterizer : public Rasterizer {
public:
    PassRasterizer(TextureFilter filter, int max_layers) : level_(filter, max_layers), sprites_(filter) {}

    int draw(const DrawList& list) override {
        level_.upload(list);
        sprites_.upload(list);
        glViewport(0, 0, list.size.width, list.size.height);
        clear_to_black();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);  // A transparent texture may lie on a wall.

        int calls = level_.draw(list, false);
        calls += sprites_.draw_world(list);
        calls += level_.draw(list, true);
        calls += sprites_.draw_weapons(list);
        return calls + draw_fade(list);
    }

private:
    int draw_fade(const DrawList& list) {
        const float strength = list.fade.strength;
        if (strength <= 0) return 0;
        fade_program_.use();
        fade_program_.set("noise_grain", list.fade.kind == FadeKind::noise ? 2 * list.noise_grain : 0);
        fade_program_.set("noise_seed", list.noise_seed);
        no_vertices_.bind();
        glDisable(GL_DEPTH_TEST);

        // Each pass computes screen × (1 - alpha) + colour × factor.
        const auto pass = [&](GLenum factor, glm::vec3 colour, float alpha) {
            enable_blending(factor);
            fade_program_.set("fade", glm::vec4(colour, alpha));
            glDrawArrays(GL_TRIANGLES, 0, 3);
            return 1;
        };
        const glm::vec3 colour(list.fade.colour[0], list.fade.colour[1], list.fade.colour[2]);
        switch (list.fade.kind) {
            case FadeKind::tint: return pass(GL_ONE, colour * strength, strength);
            case FadeKind::noise: return pass(GL_ONE, glm::vec3(0.75F * strength), 0.75F * strength);
            case FadeKind::negate: return pass(GL_ONE_MINUS_DST_COLOR, colour * strength, strength);
            case FadeKind::soft_tint: return pass(GL_DST_COLOR, colour * strength, strength);
            case FadeKind::dodge:
            case FadeKind::burn: break;
        }
        // Burn doubles the colour's channels and drains the others. Dodge does the opposite.
        const glm::vec3 kept = (list.fade.kind == FadeKind::burn ? colour : 1.0F - colour) * strength;
        pass(GL_DST_COLOR, kept, strength);
        pass(GL_DST_COLOR, kept, 0);
        return 2;
    }

    LevelPass level_;
    SpritePass sprites_;
    Program fade_program_{fade_shaders};
    VertexArray no_vertices_{0, {}};
};

class Backend : public RenderBackend {
public:
    explicit Backend(int max_layers) : max_layers_(max_layers) {}

    std::unique_ptr<Rasterizer> new_rasterizer(TextureFilter filter) override {
        return std::make_unique<PassRasterizer>(filter, max_layers_);
    }
    std::unique_ptr<RenderTarget> new_render_target(Size size) override {
        return std::make_unique<Framebuffer>(size);
    }
    void clear() override { clear_to_black(); }
    int draw_overlay(const Overlay& overlay) override { return overlay_.draw(overlay); }
    void finish() override { glFinish(); }

    void draw_markers(std::span<const MarkerVertex> triangles, std::span<const MarkerVertex> lines,
                      const Camera& camera, Size size) override {
        marker_program_.use();
        marker_program_.set("projection", projection_for(camera, size));
        markers_.bind();
        glViewport(0, 0, size.width, size.height);
        enable_blending(GL_SRC_ALPHA);
        glEnable(GL_DEPTH_TEST);
        glDepthMask(GL_FALSE);
        stream(GL_ARRAY_BUFFER, triangles);
        glDrawArrays(GL_TRIANGLES, 0, count_of(triangles));
        stream(GL_ARRAY_BUFFER, lines);
        glDrawArrays(GL_LINES, 0, count_of(lines));
        glDepthMask(GL_TRUE);
    }

private:
    int max_layers_;
    OverlayPass overlay_;
    Program marker_program_{marker_shaders};
    VertexArray markers_{sizeof(MarkerVertex),
                         {{offsetof(MarkerVertex, position), 3},
                          {offsetof(MarkerVertex, stripes), 1},
                          {offsetof(MarkerVertex, colour), 4, GL_UNSIGNED_BYTE}}};
};

}  // namespace
}  // namespace gl

std::unique_ptr<RenderBackend> open_opengl_backend(int max_texture_layers) {
    // Under EGL, a GLEW built for GLX loads the core functions and then reports that it found no GLX display.
    const GLenum result = glewInit();
    if ((result != GLEW_OK && result != GLEW_ERROR_NO_GLX_DISPLAY) || GLEW_VERSION_3_3 == 0) return nullptr;
    GLint driver_limit = 0;
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &driver_limit);
    return std::make_unique<gl::Backend>(std::min(driver_limit, max_texture_layers));
}

}  // namespace talus
