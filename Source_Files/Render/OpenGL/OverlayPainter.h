#pragma once

#include <memory>
#include <vector>

#include "Render/OpenGL/Handle.h"
#include "Render/Overlay/Overlay.h"

namespace talus::gl {

/// An OpenGL 3.3 context must be current for its whole life.
class OverlayPainter {
public:
    OverlayPainter();

    /// Blends it over the current framebuffer, and returns how many draw calls that took. It leaves blending, the
    /// depth test and the scissor test off.
    int paint(const Overlay& overlay);

private:
    struct Picture {
        std::weak_ptr<const Image> image;
        Handle texture;
    };

    void bind_atlas(const std::shared_ptr<const GlyphAtlas>& atlas);
    void bind_picture(const std::shared_ptr<const Image>& image, bool smooth);

    Handle program_;
    Handle vertex_array_ = new_vertex_array();
    Handle vertices_ = new_buffer();
    Handle atlas_texture_ = new_texture();
    std::weak_ptr<const GlyphAtlas> atlas_;
    int atlas_revision_ = 0;
    std::vector<Picture> pictures_;
};

/// Makes the current framebuffer black, for an overlay with no world behind it.
void clear_screen();

}  // namespace talus::gl
