// The menus' artwork, all of it polygons.
#pragma once

#include "Render/Overlay/Overlay.h"

namespace talus {

/// TALUS, split by a fault and shedding stones. It is about 5.5 times as wide as it is high.
void draw_wordmark(Overlay& overlay, ScreenPoint top_left, float height);

/// A dark cliff over the left of the screen, `width` wide at the top, with scree at its foot.
void draw_cliff(Overlay& overlay, float width);

/// Fills the screen with ridges at dusk.
void draw_ridges(Overlay& overlay);

}  // namespace talus
