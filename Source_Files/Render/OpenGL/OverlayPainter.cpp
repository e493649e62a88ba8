#include "Render/OpenGL/OverlayPainter.h"

#include <GL/glew.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "Render/OpenGL/Program.h"

namespace talus::gl {
namespace {

constexpr const char* overlay_vertex_source =
#include "overlay.vert.inc"
    ;
constexpr const char* overlay_fragment_source =
#include "overlay.frag.inc"
    ;

/// Beyond those that the world's shaders keep bound.
constexpr int overlay_unit = 15;

void upload(const Image& image) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

/// Filtering would otherwise bleed the colour of clear pixels into their neighbours.
Image premultiplied(Image image) {
    for (Pixel& pixel : image.pixels) {
        for (std::uint8_t* const channel : {&pixel.red, &pixel.green, &pixel.blue})
            *channel = static_cast<std::uint8_t>((*channel * pixel.alpha + 127) / 255);
    }
    return image;
}

void set_filter(bool smooth) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
}

void clip_to(ScreenBox box, Size size) {
    const auto whole = [](float pixels) { return static_cast<GLint>(std::lround(pixels)); };
    glScissor(whole(box.x), size.height - whole(box.bottom()), whole(box.right()) - whole(box.x),
              whole(box.bottom()) - whole(box.y));
}

}  // namespace

OverlayPainter::OverlayPainter()
    : program_(linked_program("#version 330 core\n", overlay_vertex_source, overlay_fragment_source)) {
    using Vertex = Overlay::Vertex;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    const auto at = [](std::size_t offset) { return reinterpret_cast<const void*>(offset); };
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), at(offsetof(Vertex, at)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), at(offsetof(Vertex, texel)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), at(offsetof(Vertex, colour)));
    for (GLuint attribute = 0; attribute <= 2; ++attribute) glEnableVertexAttribArray(attribute);
}

void OverlayPainter::bind_atlas(const std::shared_ptr<const GlyphAtlas>& atlas) {
    glBindTexture(GL_TEXTURE_2D, atlas_texture_);
    if (atlas_.lock() == atlas && atlas_revision_ == atlas->revision()) return;
    upload(atlas->image());
    set_filter(false);
    atlas_ = atlas;
    atlas_revision_ = atlas->revision();
}

void OverlayPainter::bind_picture(const std::shared_ptr<const Image>& image, bool smooth) {
    const auto kept = std::find_if(pictures_.begin(), pictures_.end(),
                                   [&](const Picture& picture) { return picture.image.lock() == image; });
    if (kept != pictures_.end()) {
        glBindTexture(GL_TEXTURE_2D, kept->texture);
    } else {
        pictures_.push_back({image, new_texture()});
        glBindTexture(GL_TEXTURE_2D, pictures_.back().texture);
        upload(premultiplied(*image));
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    set_filter(smooth);
}

int OverlayPainter::paint(const Overlay& overlay) {
    std::erase_if(pictures_, [](const Picture& picture) { return picture.image.expired(); });
    const Size size = overlay.size();
    glViewport(0, 0, size.width, size.height);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glUseProgram(program_);
    glUniform1i(glGetUniformLocation(program_, "picture"), overlay_unit);
    glUniform2f(glGetUniformLocation(program_, "screen_size"), overlay.bounds().width, overlay.bounds().height);
    glActiveTexture(GL_TEXTURE0 + overlay_unit);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    const std::vector<Overlay::Vertex>& vertices = overlay.vertices();
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Overlay::Vertex)),
                 vertices.data(), GL_STREAM_DRAW);

    const std::vector<Overlay::Run>& runs = overlay.runs();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Overlay::Run& run = runs[i];
        run.picture ? bind_picture(run.picture, run.smooth) : bind_atlas(overlay.atlas());
        const Image& image = run.picture ? *run.picture : overlay.atlas()->image();
        glUniform2f(glGetUniformLocation(program_, "picture_size"), static_cast<float>(image.width),
                    static_cast<float>(image.height));
        glUniform1f(glGetUniformLocation(program_, "is_atlas"), run.picture ? 0 : 1);
        clip_to(run.clip, size);
        const std::size_t end = i + 1 < runs.size() ? runs[i + 1].first : vertices.size();
        glDrawArrays(GL_TRIANGLES, static_cast<GLint>(run.first), static_cast<GLsizei>(end - run.first));
    }
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    return static_cast<int>(runs.size());
}

void clear_screen() {
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

}  // namespace talus::gl
