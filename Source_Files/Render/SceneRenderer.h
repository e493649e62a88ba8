#pragma once

#include "Render/DrawListBuilder.h"
#include "Render/RenderBackend.h"

namespace talus {

/// Draws scenes of one level: builds each frame's draw list, and hands it to a back end. Throws InputError if a
/// Shapes file is damaged.
class SceneRenderer {
public:
    /// `backend`, `world` and `library` must outlive the renderer.
    SceneRenderer(RenderBackend& backend, const World& world, TextureLibrary& library, TextureFilter filter,
                  ViewSettings view_settings)
        : builder_(world, library, std::move(view_settings)), rasterizer_(backend.new_rasterizer(filter)) {}

    /// Returns the number of draw calls.
    int draw(const Scene& scene, Size size) { return rasterizer_->draw(builder_.build(scene, size)); }

private:
    DrawListBuilder builder_;
    std::unique_ptr<Rasterizer> rasterizer_;
};

}  // namespace talus
