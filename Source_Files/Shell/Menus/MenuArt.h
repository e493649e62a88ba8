// The menus' artwork, drawn as polygons.
#pragma once

#include "Render/Overlay/Overlay.h"

namespace talus {

/// Draws the word TALUS, about 5.5 times as wide as it is high.
void draw_logo(Overlay& overlay, ScreenPoint top_left, float height);

/// Draws the dark, cliff-shaped panel behind a menu, `width` pixels wide at the top.
void draw_menu_panel(Overlay& overlay, float width);

/// Fills the screen with mountain ridges, for when no level or picture is shown.
void draw_plain_background(Overlay& overlay);

}  // namespace talus
