#pragma once

#include "Game/State/GameOptions.h"

namespace talus {

/// Plays, or edits, in a window until the player quits, and returns the exit status.
int play(const GameOptions& options, Warnings& warnings);

}  // namespace talus
