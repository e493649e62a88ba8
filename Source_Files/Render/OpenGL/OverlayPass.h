#pragma once

#include <algorithm>
#include <cmath>

#include "Render/OpenGL/Objects.h"
#include "Render/Overlay/Overlay.h"

namespace talus::gl {

constexpr ShaderSources overlay_shaders{
#include "overlay.vert.inc"
    ,
#include "overlay.frag.inc"
};

/// Without premultiplied alpha, filtering would bleed the colour of clear pixels into their neighbours.
inline Image premultiplied(Image image) {
    for (Pixel& pixel : image.pixels) {
        for (std::uint8_t* const channel : {&pixel.red, &pixel.green, &pixel.blue})
            *channel = static_cast<std::uint8_t>((*channel * pixel.alpha + 127) / 255);
    }
    return image;
}

inline void clip_to(ScreenBox box, Size size) {
    const auto whole = [](float pixels) { return static_cast<GLint>(std::lround(pixels)); };
    glScissor(whole(box.x), size.height - whole(box.bottom()), whole(box.right()) - whole(box.x),
              whole(box.bottom()) - whole(box.y));
}

/// Draws overlays, and caches a texture for each of their images while that image lives.
class OverlayPass {
public:
    OverlayPass()
        : program_(overlay_shaders),
          vertices_(sizeof(Overlay::Vertex), {{offsetof(Overlay::Vertex, at), 2},
                                              {offsetof(Overlay::Vertex, texel), 2},
                                              {offsetof(Overlay::Vertex, colour), 4, GL_UNSIGNED_BYTE}}) {}

    /// Returns the number of draw calls.
    int draw(const Overlay& overlay) {
        std::erase_if(cache_, [](const CachedImage& cached) { return cached.image.expired(); });
        const Size size = overlay.size();
        glViewport(0, 0, size.width, size.height);
        glDisable(GL_DEPTH_TEST);
        enable_blending(GL_ONE);
        program_.use();
        program_.set("picture", overlay_unit);
        program_.set("screen_size", glm::vec2(size.width, size.height));
        vertices_.bind();
        stream(GL_ARRAY_BUFFER, overlay.vertices());

        glEnable(GL_SCISSOR_TEST);
        const std::vector<Overlay::Run>& runs = overlay.runs();
        for (std::size_t i = 0; i < runs.size(); ++i) {
            bind(overlay, runs[i]);
            clip_to(runs[i].clip, size);
            const std::size_t end = i + 1 < runs.size() ? runs[i + 1].first : overlay.vertices().size();
            glDrawArrays(GL_TRIANGLES, static_cast<GLint>(runs[i].first),
                         static_cast<GLsizei>(end - runs[i].first));
        }
        glDisable(GL_SCISSOR_TEST);
        return static_cast<int>(runs.size());
    }

private:
    struct CachedImage {
        std::weak_ptr<const Image> image;
        int revision = -1;
        Texture texture{overlay_unit};
    };

    /// Binds a run's picture, or else the glyph atlas, and uploads it if it is new or has changed.
    void bind(const Overlay& overlay, const Overlay::Run& run) {
        const auto image =
            run.picture ? run.picture : std::shared_ptr<const Image>(overlay.atlas(), &overlay.atlas()->image());
        auto cached = std::ranges::find(cache_, image, [](const CachedImage& one) { return one.image.lock(); });
        if (cached == cache_.end()) cached = cache_.insert(cached, CachedImage{image});
        const Texture& texture = cached->texture;
        texture.bind();
        const int revision = run.picture ? 0 : overlay.atlas()->revision();
        if (std::exchange(cached->revision, revision) != revision) {
            texture.upload(image->size(), run.picture ? premultiplied(*image).pixels.data() : image->pixels.data());
            if (run.picture) glGenerateMipmap(GL_TEXTURE_2D);
            for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) texture.set(axis, GL_CLAMP_TO_EDGE);
        }
        const GLint filter = run.sampling == Overlay::Sampling::nearest ? GL_NEAREST : GL_LINEAR;
        texture.set_filter(run.sampling == Overlay::Sampling::mipmapped ? GL_LINEAR_MIPMAP_LINEAR : filter, filter);
        program_.set("picture_size", glm::vec2(image->width, image->height));
        program_.set("is_atlas", run.picture ? 0.0F : 1.0F);
    }

    Program program_;
    VertexArray vertices_;
    std::vector<CachedImage> cache_;
};

}  // namespace talus::gl
