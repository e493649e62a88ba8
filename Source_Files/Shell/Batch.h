#pragma once

#include "Game/State/GameOptions.h"

namespace talus {

/// Runs with no player: the script, then the screenshot, then the timedemo, as far as each is asked for.
void run_batch(const GameOptions& options, Warnings& warnings);

/// Whether the options ask for a run with no player.
bool is_batch(const GameOptions& options);

}  // namespace talus
