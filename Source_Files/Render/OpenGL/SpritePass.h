#pragma once

#include <algorithm>

#include "Render/DrawList.h"
#include "Render/Materials/TextureFilter.h"
#include "Render/OpenGL/Objects.h"

namespace talus::gl {

constexpr ShaderSources sprite_shaders{
#include "sprite.vert.inc"
    ,
#include "sprite.frag.inc"
};

/// Draws a list's sprites. Call `upload` first. Each draw function returns its number of draw calls.
class SpritePass {
public:
    explicit SpritePass(TextureFilter filter)
        : program_(sprite_shaders),
          vertices_(sizeof(SpriteVertex), {{offsetof(SpriteVertex, position), 3},
                                           {offsetof(SpriteVertex, texture), 2},
                                           {offsetof(SpriteVertex, beyond), 3},
                                           {offsetof(SpriteVertex, occluders), 2},
                                           {offsetof(SpriteVertex, gain), 4},
                                           {offsetof(SpriteVertex, bias), 4}}) {
        const GLint mode = filter == TextureFilter::smooth ? GL_LINEAR : GL_NEAREST;
        atlas_.bind();
        atlas_.set_filter(mode, mode);
    }

    void upload(const DrawList& list) {
        atlas_.bind();
        for (const auto& [left, top, image] : list.atlas_uploads) {
            if (std::exchange(atlas_side_, list.atlas_side) != list.atlas_side)
                atlas_.upload({atlas_side_, atlas_side_}, nullptr);
            glTexSubImage2D(GL_TEXTURE_2D, 0, left, top, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                            image.pixels.data());
        }
        if (list.sprites.empty()) return;
        vertices_.bind();
        stream(GL_ARRAY_BUFFER, list.sprites);
        program_.use();
        program_.set("atlas", atlas_unit);
        program_.set("atlas_side", static_cast<float>(atlas_side_));
        program_.set("depth_scale", far_plane * near_plane / (far_plane - near_plane));
        program_.set("greyness", list.infravision.a);
        program_.set("media_tint", list.media_tint);
        program_.set("noise_seed", list.noise_seed);
        program_.set("noise_grain", list.noise_grain);
    }

    int draw_world(const DrawList& list) {
        if (list.first_weapon_vertex == 0) return 0;
        // Sprites hide each other by their order. Their depth is written only for translucent surfaces to test
        // against.
        draw(list.projection, 0, list.first_weapon_vertex, false);
        const bool needs_depth = std::ranges::any_of(list.batches, [](const DrawBatch& batch) {
            return batch.mode == SurfaceMode::translucent && !batch.indices.empty();
        });
        if (needs_depth) draw(list.projection, 0, list.first_weapon_vertex, true);
        return needs_depth ? 2 : 1;
    }

    int draw_weapons(const DrawList& list) {
        if (list.first_weapon_vertex == count_of(list.sprites)) return 0;
        // Weapons lie just past the near plane. Leaving the depth test on saves a software driver a recompilation.
        glm::mat4 onto_near_plane(1);
        onto_near_plane[3].z = -0.9999F;
        draw(onto_near_plane, list.first_weapon_vertex, count_of(list.sprites), false);
        return 1;
    }

private:
    void draw(const glm::mat4& projection, Index first, Index end, bool depth_only) {
        vertices_.bind();
        program_.use();
        program_.set("projection", projection);
        program_.set("min_coverage", depth_only ? 0.5F : 0);
        enable_blending(GL_ONE);
        glDepthMask(depth_only);
        glColorMask(!depth_only, !depth_only, !depth_only, !depth_only);
        glDrawArrays(GL_TRIANGLES, first, end - first);
        glDepthMask(GL_TRUE);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }

    Program program_;
    VertexArray vertices_;
    Texture atlas_{atlas_unit};
    int atlas_side_ = 0;
};

}  // namespace talus::gl
