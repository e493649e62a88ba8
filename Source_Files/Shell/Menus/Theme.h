// The menus' look: slate and ochre, with edges that lean like a scree slope.
#pragma once

#include <algorithm>
#include <array>

#include "Render/Overlay/Overlay.h"

namespace talus::theme {

constexpr Pixel slate{13, 17, 23, 255};
constexpr Pixel shale{40, 48, 60, 255};
constexpr Pixel ash{148, 158, 170, 255};
constexpr Pixel chalk{236, 232, 222, 255};
constexpr Pixel ochre{242, 169, 59, 255};
constexpr Pixel rust{190, 86, 36, 255};

/// How far a leaning edge goes right as it goes down.
constexpr float lean = 0.3F;

/// Lengths are designed for a screen of at least 960 by 720 of these.
inline float unit_for(const Overlay& overlay) {
    return std::min(overlay.bounds().width / 960, overlay.bounds().height / 720);
}

/// A box whose right edge leans.
inline void slab(Overlay& overlay, ScreenBox box, Pixel colour) {
    const float run = box.height * lean;
    overlay.smooth_polygon(
        std::array<ScreenPoint, 4>{
            {{box.x, box.y}, {box.right() - run, box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}},
        colour);
}

}  // namespace talus::theme
