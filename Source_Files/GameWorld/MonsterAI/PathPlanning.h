// Where monsters want to go.
#pragma once

#include "GameWorld/State/Monster.h"

namespace talus {

/// Plans a route to its target, to its goal, away from a threat, or to nowhere in particular.
void plan_path(World& world, Index monster);

/// For one that has come to the end of its route. It may give up its target, or leave the level.
void finish_path(World& world, Index monster);

}  // namespace talus
