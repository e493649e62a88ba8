// The full-screen pictures shown before a level and after the last one.
#pragma once

#include "Shell/App/AppContext.h"

namespace talus {

/// Shows the level's chapter screen with its sound, or else the level's name for a moment.
void show_chapter_screen(AppContext& app, const GameState& game);
/// Stacks the scenario's end screens on top of the open menus.
void show_end_screens(AppContext& app, const GameState& game);

}  // namespace talus
