#pragma once

#include "Shell/Options.h"

namespace talus {

/// Runs with no player: the script, then the screenshot, then the timedemo, as far as each is asked for.
void run_batch(const Options& options, Warnings& warnings);

}  // namespace talus
