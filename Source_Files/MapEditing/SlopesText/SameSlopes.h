// Compares the slopes of two versions of a level.
#pragma once

#include "Map/Level.h"

namespace talus {

/// Whether `fuller`, which is `level` with more slopes applied, plays and flattens exactly as `level` does.
bool adds_nothing(const Level& level, const Level& fuller);

}  // namespace talus
