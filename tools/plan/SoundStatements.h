// The statements that make a level heard.
#pragma once

#include "plan/LevelResources.h"
#include "plan/Plan.h"

namespace talus::plan {

/// Each returns its number among the level's sounds of that kind.
Index read_ambient(Statement& statement, Level& level);
Index read_random_sound(Statement& statement, Level& level);
/// Without its place.
MapObject read_sound_source(Statement& statement, const LevelResources& palette);

}  // namespace talus::plan
