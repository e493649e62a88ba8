#pragma once

#include <algorithm>

#include "Render/Overlay/Overlay.h"

namespace talus::test {

/// The bounding box of everything that is drawn in one colour.
inline ScreenBox extent_of(const Overlay& overlay, Pixel colour) {
    ScreenPoint low{1e6, 1e6};
    ScreenPoint high{-1e6, -1e6};
    for (const Overlay::Vertex& vertex : overlay.vertices()) {
        if (vertex.colour != colour) continue;
        low = {std::min(low.x, vertex.at.x), std::min(low.y, vertex.at.y)};
        high = {std::max(high.x, vertex.at.x), std::max(high.y, vertex.at.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

}  // namespace talus::test
