// The row of buttons and menus across the top of the editor.
#pragma once

#include "Editor/Session/EditorState.h"
#include "Render/Overlay/Overlay.h"

namespace talus::editor {

/// The toolbar fills the window above `viewport`.
void draw_toolbar(EditorState& state, ScreenBox viewport);

}  // namespace talus::editor
