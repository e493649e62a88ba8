#pragma once

#include "Game/State/GameState.h"

namespace talus {

/// Throws InputError if a file that the command line asks for would replace one that the game reads, or another
/// output. `stored_file` is the saved game or the film that the command line named, if any.
void check_outputs(const GameOptions& options, const std::string& stored_file, const GameState& game);

}  // namespace talus
