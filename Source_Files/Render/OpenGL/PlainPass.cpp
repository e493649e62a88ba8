#include "Render/OpenGL/PlainPass.h"

#include <GL/glew.h>

#include <cstddef>

#include "Render/OpenGL/Program.h"
#include "Render/OpenGL/Projection.h"

namespace talus::gl {
namespace {

constexpr const char* plain_vertex_source =
#include "plain.vert.inc"
    ;
constexpr const char* plain_fragment_source =
#include "plain.frag.inc"
    ;

/// The last that every driver has, which no other pass uses.
constexpr int picture_unit = 15;

void draw(GLenum shape, std::span<const PlainVertex> vertices) {
    if (vertices.empty()) return;
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    glDrawArrays(shape, 0, count_of(vertices));
}

}  // namespace

PlainPass::PlainPass()
    : program_(linked_program("#version 330 core\n", plain_vertex_source, plain_fragment_source)) {
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    const auto describe = [](GLuint attribute, GLint count, GLenum type, std::size_t offset) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
        const auto* const start = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(attribute, count, type, GL_TRUE, sizeof(PlainVertex), start);
        glEnableVertexAttribArray(attribute);
    };
    describe(0, 3, GL_FLOAT, offsetof(PlainVertex, position));
    describe(1, 2, GL_FLOAT, offsetof(PlainVertex, texture));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(PlainVertex, colour));
    set_picture(Image({1, 1}));
}

void PlainPass::set_picture(const Image& picture) {
    glActiveTexture(GL_TEXTURE0 + picture_unit);
    glBindTexture(GL_TEXTURE_2D, picture_);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.pixels.data());
}

void PlainPass::prepare(const Matrix& projection, bool has_picture, Size size) {
    glViewport(0, 0, size.width, size.height);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glUseProgram(program_);
    glUniformMatrix4fv(glGetUniformLocation(program_, "projection"), 1, GL_FALSE, projection.data());
    glUniform1i(glGetUniformLocation(program_, "picture"), picture_unit);
    glUniform1i(glGetUniformLocation(program_, "has_picture"), has_picture ? 1 : 0);
    glActiveTexture(GL_TEXTURE0 + picture_unit);
    glBindTexture(GL_TEXTURE_2D, picture_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
}

void PlainPass::draw_on_screen(std::span<const PlainVertex> triangles, ScreenBox clip, Size size) {
    if (clip.width < 1 || clip.height < 1) return;
    const float across = 2.0F / static_cast<float>(size.width);
    const float down = -2.0F / static_cast<float>(size.height);
    prepare({across, 0, 0, 0, 0, down, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1}, true, size);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_SCISSOR_TEST);
    glScissor(static_cast<GLint>(clip.x), size.height - static_cast<GLint>(clip.bottom()),
              static_cast<GLint>(clip.width), static_cast<GLint>(clip.height));
    draw(GL_TRIANGLES, triangles);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
}

void PlainPass::draw_in_world(std::span<const PlainVertex> triangles, std::span<const PlainVertex> lines,
                              const Camera& camera, Size size) {
    prepare(projection_for(camera, size), false, size);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    draw(GL_TRIANGLES, triangles);
    draw(GL_LINES, lines);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

}  // namespace talus::gl
