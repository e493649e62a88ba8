#pragma once

#include "Render/Overlay/Overlay.h"
#include "Shell/Menus/Menu.h"

namespace talus {

/// Also scrolls `cursor` into view. `uses_pad` selects the button names in the footer.
MenuLayout draw_menu(Overlay& overlay, const Menu& menu, MenuCursor& cursor, bool uses_pad);

}  // namespace talus
