// The HUD's colours and shapes. Everything leans as a slope does.
#pragma once

#include "Render/Overlay/Overlay.h"

namespace talus::hud {

constexpr Pixel plate_colour{10, 14, 20, 168};
constexpr Pixel empty_colour{148, 158, 170, 56};
constexpr Pixel dim_text{176, 186, 198, 255};
constexpr Pixel bright_text{236, 232, 222, 255};
constexpr Pixel accent{242, 169, 59, 255};
constexpr Pixel alarm{240, 72, 56, 255};

/// Draws in points, of which the screen has at least 960 by 720. Positive coordinates run from its left and its
/// top, and negative ones from its right and its bottom.
class HudCanvas {
public:
    explicit HudCanvas(Overlay& overlay);

    Overlay& overlay() { return overlay_; }
    float pixels(float points) const { return points * scale_; }
    /// On a whole pixel, so that level edges are sharp.
    ScreenPoint at(float x, float y) const;

    /// A leaning box. Its place is that of its bottom edge's left end and its top edge's height.
    void slab(ScreenBox box, Pixel colour);
    /// The first `filled` of its `cells`. If they would be too narrow to tell apart, they run together.
    void meter(ScreenBox box, float filled, int cells, Pixel colour);
    /// Centred from top to bottom, and made smaller, and then cut short, if it is too wide.
    void write(ScreenBox box, std::string_view text, TextStyle style);
    /// In points.
    float width_of(std::string_view text, TextStyle style) const;

private:
    ScreenBox in_pixels(ScreenBox box) const;
    TextStyle in_pixels(TextStyle style) const;
    void lean(const ScreenBox& box, float from, float to, Pixel colour);

    Overlay& overlay_;
    float scale_;
};

}  // namespace talus::hud
