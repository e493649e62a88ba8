#pragma once

#include "Render/OpenGL/Objects.h"
#include "Render/Overlay/Overlay.h"

namespace talus::gl {

/// Draws overlays, and caches a texture for each of their images while that image lives.
class OverlayPass {
public:
    OverlayPass();

    /// Returns the number of draw calls.
    int draw(const Overlay& overlay);

private:
    struct CachedImage {
        std::weak_ptr<const Image> image;
        int revision = -1;
        Texture texture{overlay_unit};
    };

    void bind(const Overlay& overlay, const Overlay::Run& run);

    Program program_;
    VertexArray vertices_;
    std::vector<CachedImage> cache_;
};

}  // namespace talus::gl
