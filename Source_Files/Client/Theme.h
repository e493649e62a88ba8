// The colours and shapes shared by the menus and the editor.
#pragma once

#include <algorithm>
#include <array>

#include "Render/Overlay/Overlay.h"

namespace talus::theme {

constexpr Pixel background{13, 17, 23, 255};
constexpr Pixel panel_grey{40, 48, 60, 255};
constexpr Pixel dim_text{148, 158, 170, 255};
constexpr Pixel bright_text{236, 232, 222, 255};
constexpr Pixel accent{242, 169, 59, 255};
constexpr Pixel dark_accent{190, 86, 36, 255};

/// Pixels that a slanted edge moves right for each pixel down.
constexpr float slant = 0.3F;

/// Pixels per layout unit. Layouts assume a screen of at least 960 by 720 units.
inline float ui_scale(const Overlay& overlay) {
    return std::min(overlay.bounds().width / 960, overlay.bounds().height / 720);
}

/// Draws a box whose right edge is slanted.
inline void draw_slanted_box(Overlay& overlay, ScreenBox box, Pixel colour) {
    const float run = box.height * slant;
    overlay.smooth_polygon(
        std::array<ScreenPoint, 4>{
            {{box.x, box.y}, {box.right() - run, box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}},
        colour);
}

}  // namespace talus::theme
