// The HUD's palette, and the slanted panels, meters and text that its elements are drawn with.
#pragma once

#include "Render/Overlay/Overlay.h"

namespace talus::hud {

constexpr Pixel panel_colour{10, 14, 20, 168};
constexpr Pixel empty_colour{148, 158, 170, 56};
constexpr Pixel dim_text{176, 186, 198, 255};
constexpr Pixel bright_text{236, 232, 222, 255};
constexpr Pixel accent{242, 169, 59, 255};
constexpr Pixel alarm{240, 72, 56, 255};

/// Draws in points, scaled so that the screen is at least 960 by 720. Positive coordinates are measured from the
/// left and top, negative ones from the right and bottom.
class HudCanvas {
public:
    explicit HudCanvas(Overlay& overlay);

    Overlay& overlay() { return overlay_; }
    float pixels(float points) const { return points * scale_; }
    /// The screen position, rounded to a whole pixel so that edges are sharp.
    ScreenPoint at(float x, float y) const;

    /// A slanted box. `box.x` is the left end of its bottom edge.
    void panel(ScreenBox box, Pixel colour);
    /// A bar of `cells` segments, of which `filled` are drawn. Segments too narrow to tell apart are merged.
    void meter(ScreenBox box, float filled, int cells, Pixel colour);
    /// Vertically centred text. If too wide, it is shrunk and then truncated.
    void write(ScreenBox box, std::string_view text, TextStyle style);
    float width_of(std::string_view text, TextStyle style) const;

private:
    ScreenBox in_pixels(ScreenBox box) const;
    TextStyle in_pixels(TextStyle style) const;
    void slanted_quad(const ScreenBox& box, float from, float to, Pixel colour);

    Overlay& overlay_;
    float scale_;
};

}  // namespace talus::hud
