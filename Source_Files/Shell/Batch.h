// Runs that need no player: input scripts, film replays, screenshots and timedemos.
#pragma once

#include "Shell/CommandLine/ProgramOptions.h"

namespace talus {

bool is_batch(const ProgramOptions& options);
/// Plays any film and then any script, and writes the outputs that the options ask for. Throws InputError.
void run_batch(const ProgramOptions& options, Warnings& warnings);

}  // namespace talus
