// Draws menus and their artwork, all as polygons and text.
#pragma once

#include "Render/Overlay/Overlay.h"
#include "Shell/Menus/Menu.h"

namespace talus {

/// Also scrolls `cursor` into view. `uses_pad` selects the button names in the footer.
MenuLayout draw_menu(Overlay& overlay, const Menu& menu, MenuCursor& cursor, bool uses_pad);

/// Draws the word TALUS, about 5.5 times as wide as it is high.
void draw_logo(Overlay& overlay, ScreenPoint top_left, float height);

/// Draws the dark, cliff-shaped panel behind a menu, `width` pixels wide at the top.
void draw_menu_panel(Overlay& overlay, float width);

/// Fills the screen with mountain ridges, for when no level or picture is shown.
void draw_plain_background(Overlay& overlay);

}  // namespace talus
