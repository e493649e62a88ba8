#pragma once

#include "Shell/Options.h"

namespace talus {

/// Plays, or edits, in a window until the player quits, and returns the exit status.
int play(const Options& options, Warnings& warnings);

}  // namespace talus
