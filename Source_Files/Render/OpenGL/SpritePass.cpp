#include "Render/OpenGL/SpritePass.h"

#include <GL/glew.h>

#include <cstddef>
#include <utility>

#include "Render/OpenGL/Program.h"

namespace talus::gl {
namespace {

constexpr const char* sprite_vertex_source =
#include "sprite.vert.inc"
    ;
constexpr const char* sprite_fragment_source =
#include "sprite.frag.inc"
    ;

/// What is in hand lies just beyond the near plane. With the depth test left on, a software driver draws it with
/// the code that it compiled for the figures.
constexpr Matrix onto_near_plane{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -0.9999F, 1};

void describe_sprite_vertices() {
    constexpr std::array<std::pair<std::size_t, GLint>, 6> attributes{{{offsetof(SpriteVertex, position), 3},
                                                                       {offsetof(SpriteVertex, texture), 2},
                                                                       {offsetof(SpriteVertex, beyond), 3},
                                                                       {offsetof(SpriteVertex, fences), 2},
                                                                       {offsetof(SpriteVertex, gain), 4},
                                                                       {offsetof(SpriteVertex, veil), 4}}};
    for (GLuint i = 0; i < attributes.size(); ++i) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
        const auto* const offset = reinterpret_cast<const void*>(attributes[i].first);
        glVertexAttribPointer(i, attributes[i].second, GL_FLOAT, GL_FALSE, sizeof(SpriteVertex), offset);
        glEnableVertexAttribArray(i);
    }
}

}  // namespace

void SpritePass::prepare(SpriteMesh& mesh, const Scene& scene, const Table::Row& tint, Size size) {
    first_in_hand_ = mesh.first_in_hand();
    vertex_count_ = count_of(mesh.vertices());
    if (vertex_count_ == 0) return;
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertex_count_ * sizeof(SpriteVertex)),
                 mesh.vertices().data(), GL_STREAM_DRAW);
    if (program_ == 0) {
        program_ = linked_program("#version 330 core\n", sprite_vertex_source, sprite_fragment_source);
        describe_sprite_vertices();
    }
    update_atlas(mesh.atlas());

    projection_ = projection_for(scene.camera, size);
    glUseProgram(program_);
    const auto uniform = [this](const char* name) { return glGetUniformLocation(program_, name); };
    glUniform1i(uniform("atlas"), atlas_unit);
    glUniform1f(uniform("atlas_side"), static_cast<float>(atlas_side_));
    glUniform1f(uniform("depth_scale"), far_plane * near_plane / (far_plane - near_plane));
    glUniform1f(uniform("greyness"), scene.has_infravision ? 1 : 0);
    glUniform4fv(uniform("tint"), 1, tint.data());
    glUniform1ui(uniform("noise_seed"), noise_seed_for(scene.ticks));
    glUniform1f(uniform("noise_grain"), noise_grain_for(size));
}

void SpritePass::update_atlas(SpriteAtlas& atlas) {
    glActiveTexture(GL_TEXTURE0 + atlas_unit);
    glBindTexture(GL_TEXTURE_2D, atlas_);
    if (std::exchange(atlas_side_, atlas.side()) != atlas.side()) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas_side_, atlas_side_, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, which, filter_ == TextureFilter::smooth ? GL_LINEAR : GL_NEAREST);
    }
    for (const SpriteAtlas::Addition& added : atlas.take_additions()) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, added.left, added.top, added.image.width, added.image.height, GL_RGBA,
                        GL_UNSIGNED_BYTE, added.image.pixels.data());
    }
}

void SpritePass::bind(const Matrix& projection, float least_cover) {
    glBindVertexArray(vertex_array_);
    glUseProgram(program_);
    glUniformMatrix4fv(glGetUniformLocation(program_, "projection"), 1, GL_FALSE, projection.data());
    glUniform1f(glGetUniformLocation(program_, "least_cover"), least_cover);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

int SpritePass::draw_figures(bool leaves_depth) {
    if (first_in_hand_ == 0) return 0;
    bind(projection_, 0);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLES, 0, first_in_hand_);
    glDepthMask(GL_TRUE);
    if (!leaves_depth) return 1;

    bind(projection_, 0.5F);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDrawArrays(GL_TRIANGLES, 0, first_in_hand_);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return 2;
}

int SpritePass::draw_hands() {
    if (first_in_hand_ == vertex_count_) return 0;
    bind(onto_near_plane, 0);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLES, first_in_hand_, vertex_count_ - first_in_hand_);
    glDepthMask(GL_TRUE);
    return 1;
}

}  // namespace talus::gl
