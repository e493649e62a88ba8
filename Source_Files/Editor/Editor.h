// The level editor: `talus --edit`.
#pragma once

#include <string>

#include "Client/Preferences/Preferences.h"
#include "Client/Window.h"
#include "Game/State/GameState.h"

namespace talus::editor {

/// Runs the editor in `window` until the map maker quits. `base` is the level to edit, loaded without slopes. Play
/// tests are traced to `trace_path`, unless it is empty. Throws InputError if the level cannot be opened.
void run_editor(GameState base, Window& window, const Preferences& preferences, const std::string& trace_path);

}  // namespace talus::editor
