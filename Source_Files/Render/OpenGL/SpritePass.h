#pragma once

#include "Render/OpenGL/Projection.h"
#include "Render/OpenGL/Textures.h"
#include "Render/Sprites/SpriteMesh.h"

namespace talus::gl {

/// Sends a frame's sprites to the graphics card, and draws them. Each `draw` returns how many calls it took.
class SpritePass {
public:
    explicit SpritePass(TextureFilter filter) : filter_(filter) {}

    /// `tint` is that of the liquid that the eye is under.
    void prepare(SpriteMesh& mesh, const Scene& scene, const Table::Row& tint, Size size);
    /// They hide each other by their order, and so write no depth. `leaves_depth` writes it afterwards, for what is
    /// drawn later.
    int draw_figures(bool leaves_depth);
    int draw_hands();

private:
    void update_atlas(SpriteAtlas& atlas);
    void bind(const Matrix& projection, float least_cover);

    TextureFilter filter_;
    Handle program_;
    Handle vertex_array_ = new_vertex_array();
    Handle vertices_ = new_buffer();
    Handle atlas_ = new_texture();
    int atlas_side_ = 0;
    Matrix projection_{};
    Index first_in_hand_ = 0;
    Index vertex_count_ = 0;
};

}  // namespace talus::gl
