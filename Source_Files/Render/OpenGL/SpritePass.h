#pragma once

#include "Render/DrawList.h"
#include "Render/Materials/TextureFilter.h"
#include "Render/OpenGL/Objects.h"

namespace talus::gl {

/// Draws a list's sprites. Call `upload` first. Each draw function returns its number of draw calls.
class SpritePass {
public:
    explicit SpritePass(TextureFilter filter);

    void upload(const DrawList& list);
    int draw_world(const DrawList& list);
    int draw_weapons(const DrawList& list);

private:
    void draw(const glm::mat4& projection, Index first, Index end, bool depth_only);

    Program program_;
    VertexArray vertices_;
    Texture atlas_{atlas_unit};
    int atlas_side_ = 0;
};

}  // namespace talus::gl
