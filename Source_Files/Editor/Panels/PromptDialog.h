// The modal dialog that asks about unsaved changes, or about a slopes file that has changed on disk.
#pragma once

#include "Editor/Gui/Keyboard.h"
#include "Editor/Session/EditorState.h"

namespace talus::editor {

/// Draws the dialog if there is a prompt, and acts on its answer.
void draw_prompt_dialog(EditorState& state, const Keyboard& keyboard);

}  // namespace talus::editor
