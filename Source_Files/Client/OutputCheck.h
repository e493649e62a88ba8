// DEPRECATED: Shell checks the outputs before it opens the editor.
#pragma once

#include "Game/State/GameState.h"

namespace talus {

inline void check_outputs(const GameOptions&, const std::string&, const GameState&) {}

}  // namespace talus
