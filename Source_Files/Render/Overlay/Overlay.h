// 2D drawing over the world, recorded as triangles for `RenderBackend::draw_overlay`.
// Coordinates are pixels from the top left, and colours have straight alpha. Later shapes cover earlier ones.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Image.h"
#include "Render/Overlay/Fonts.h"

namespace talus {

struct ScreenPoint {
    float x = 0;
    float y = 0;

    friend ScreenPoint operator+(ScreenPoint a, ScreenPoint b) { return {a.x + b.x, a.y + b.y}; }
    friend ScreenPoint operator-(ScreenPoint a, ScreenPoint b) { return {a.x - b.x, a.y - b.y}; }
    friend ScreenPoint operator*(ScreenPoint a, float scale) { return {a.x * scale, a.y * scale}; }
};

struct ScreenBox {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    ScreenPoint centre() const { return {x + width / 2, y + height / 2}; }
    ScreenBox inset(float by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
    bool contains(ScreenPoint p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

    friend bool operator==(const ScreenBox&, const ScreenBox&) = default;
};

struct ColouredPoint {
    ScreenPoint at;
    Pixel colour;
};

/// The colour with its alpha multiplied by `opacity`, from 0 to 1.
Pixel faded(Pixel colour, float opacity);
Pixel mixed(Pixel from, Pixel to, float fraction);
/// The largest box with the picture's aspect ratio, centred in `room`.
ScreenBox fitted(Size picture, ScreenBox room);

/// One frame's 2D draw list.
class Overlay {
public:
    struct Vertex {
        ScreenPoint at;
        /// Texture coordinates, in the image's pixels.
        ScreenPoint texel;
        Pixel colour;
    };

    enum class Sampling : std::uint8_t { nearest, linear, mipmapped };

    /// The vertices from `first` to the next run's take one draw call.
    struct Run {
        std::size_t first = 0;
        /// Null for shapes and text, which use the glyph atlas.
        std::shared_ptr<const Image> picture;
        Sampling sampling = Sampling::nearest;
        ScreenBox clip;
    };

    Overlay(Size size, Fonts& fonts) { restart(size, fonts); }
    /// Empties the overlay for another frame, keeping its memory.
    void restart(Size size, Fonts& fonts);

    Size size() const { return size_; }
    ScreenBox bounds() const { return clips_.front(); }

    // These shapes have hard edges, so that neighbours meet with no seam.
    void rectangle(ScreenBox box, Pixel colour) { vertical_gradient(box, colour, colour); }
    void vertical_gradient(ScreenBox box, Pixel top, Pixel bottom);
    /// A border, inside the box.
    void frame(ScreenBox box, float thickness, Pixel colour);
    /// The corners must be convex, in either winding.
    void polygon(std::span<const ColouredPoint> corners);
    void polygon(std::span<const ScreenPoint> corners, Pixel colour) { polygon(coloured(corners, colour)); }

    // These shapes are anti-aliased.
    void smooth_polygon(std::span<const ColouredPoint> corners);
    void smooth_polygon(std::span<const ScreenPoint> corners, Pixel colour);
    void line(ScreenPoint from, ScreenPoint to, float thickness, Pixel colour);
    void disc(ScreenPoint centre, float radius, Pixel colour);
    void circle(ScreenPoint centre, float radius, float thickness, Pixel colour);
    /// Angles are radians clockwise from the right. `radius` is to the middle of the stroke.
    void arc(ScreenPoint centre, float radius, float from, float to, float thickness, Pixel colour);

    /// Stretches an image over `box`; a negative width mirrors it. The back end caches its copy while the image
    /// lives, so pass the same pointer each frame.
    void picture(std::shared_ptr<const Image> image, ScreenBox box, Pixel tint = {255, 255, 255, 255},
                 bool smooth = true);
    /// Adds ready-made triangles, such as Dear ImGui's, with linear filtering.
    void triangles(std::shared_ptr<const Image> image, std::span<const Vertex> vertices);

    /// Draws one line of UTF-8 with its top at `at.y`. Returns its width.
    float text(ScreenPoint at, std::string_view line, const TextStyle& style);
    /// Draws a line aligned in `box`, vertically centred, and truncated with an ellipsis if too wide.
    void label(ScreenBox box, std::string_view line, const TextStyle& style);
    float text_width(std::string_view line, const TextStyle& style) const {
        return atlas_->lay_out(line, style).width;
    }
    float line_height(const TextStyle& style) const { return atlas_->lay_out("", style).height; }
    /// Word-wraps text. A word wider than `width` is broken between characters.
    std::vector<std::string> wrapped(std::string_view paragraphs, float width, const TextStyle& style) const;

    /// Clips drawing to `box`, within any enclosing clip, until `pop_clip`.
    void push_clip(ScreenBox box);
    void pop_clip();

    const std::vector<Vertex>& vertices() const { return vertices_; }
    const std::vector<Run>& runs() const { return runs_; }
    std::shared_ptr<const GlyphAtlas> atlas() const { return atlas_; }

private:
    void begin_run(std::shared_ptr<const Image> image = nullptr, Sampling sampling = Sampling::nearest);
    std::span<const ColouredPoint> coloured(std::span<const ScreenPoint> corners, Pixel colour);
    void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    void textured_box(ScreenBox box, ScreenBox texels, Pixel colour);
    /// How many bytes of `line` fit, in whole characters.
    std::size_t fitting_length(std::string_view line, float width, const TextStyle& style) const;

    Size size_;
    std::shared_ptr<GlyphAtlas> atlas_;
    std::vector<ScreenBox> clips_;
    std::vector<Vertex> vertices_;
    std::vector<Run> runs_;

    // Scratch space, kept to avoid allocation.
    std::vector<ColouredPoint> corners_;
    std::vector<ColouredPoint> inner_;
    std::vector<Vertex> outer_;
    std::string shortened_;
};

}  // namespace talus
