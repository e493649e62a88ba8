// What a graphics back end implements. It only fills pixels: a `DrawList` or an `Overlay` says what to draw.
#pragma once

#include <memory>
#include <span>

#include "Core/Image.h"
#include "Render/Materials/TextureFilter.h"
#include "Render/Scene/Camera.h"

namespace talus {

struct DrawList;
class Overlay;

/// Draws the lists of one `DrawListBuilder`, and caches that level's geometry and textures.
class Rasterizer {
public:
    virtual ~Rasterizer() = default;
    /// Clears the screen and draws the list at its bottom left. Returns the number of draw calls.
    virtual int draw(const DrawList& list) = 0;
};

/// An off-screen image. While it exists, all drawing goes to it instead of the window.
class RenderTarget {
public:
    virtual ~RenderTarget() = default;
    virtual Image read() const = 0;
};

/// A vertex of the editor's unlit highlights.
struct MarkerVertex {
    /// Offset from the camera, in WU.
    glm::vec3 position{};
    /// 0 for a solid fill, or 1 to 3 for one of three sets of stripes that show through each other.
    float stripes = 0;
    Pixel colour;
};

/// A back end must outlive the rasterizers and targets that it makes.
class RenderBackend {
public:
    virtual ~RenderBackend() = default;

    virtual std::unique_ptr<Rasterizer> new_rasterizer(TextureFilter filter) = 0;
    /// Throws std::runtime_error if the size is too large.
    virtual std::unique_ptr<RenderTarget> new_render_target(Size size) = 0;

    /// Makes the screen black, for an overlay with no world behind it.
    virtual void clear() = 0;
    /// Blends an overlay over the screen. Returns the number of draw calls.
    virtual int draw_overlay(const Overlay& overlay) = 0;
    /// Blends markers over the last draw list, depth-tested against it.
    virtual void draw_markers(std::span<const MarkerVertex> triangles, std::span<const MarkerVertex> lines,
                              const Camera& camera, Size size) = 0;
    /// Waits until all drawing has finished, for timing.
    virtual void finish() = 0;
};

}  // namespace talus
