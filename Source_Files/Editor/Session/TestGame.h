// The level that is being edited, as a game and as an older engine has it.
#pragma once

#include "Game/State/GameState.h"

namespace talus::editor {

/// With the flat heights that `talus-map flatten` would write, and nothing else of the slopes file's.
Level flat_version_of(Level level);

/// `blank` is the same level as it loads without slopes, which gives the physics and the files.
GameState game_in(Level level, const GameState& blank, const PlayerStart& start, bool has_monsters);

}  // namespace talus::editor
