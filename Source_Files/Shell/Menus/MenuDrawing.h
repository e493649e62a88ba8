#pragma once

#include "Render/Overlay/Overlay.h"
#include "Shell/Menus/Menu.h"

namespace talus {

/// Scrolls `cursor` so that its row is in view. `uses_pad` chooses the buttons that the last line names.
MenuLayout draw_menu(Overlay& overlay, const Menu& menu, MenuCursor& cursor, bool uses_pad);

}  // namespace talus
