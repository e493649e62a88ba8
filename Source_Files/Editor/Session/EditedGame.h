// Makes a game of the level that is being edited, for the viewport and for play tests.
#pragma once

#include "Game/State/GameState.h"

namespace talus::editor {

/// A new game in `level`. `base` is the same level loaded without slopes, and supplies the physics, settings and
/// files.
GameState game_in(Level level, const GameState& base, const PlayerStart& start, bool has_monsters);

}  // namespace talus::editor
