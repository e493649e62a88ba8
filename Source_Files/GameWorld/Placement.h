// Object placement: puts a level's scenery, items and monsters into it, and respawns them.
#pragma once

#include "GameWorld/Objects/Props.h"

namespace talus {

/// Places the level's objects and gives the players their starting items. Call it once, after setting the
/// difficulty and adding the players.
void populate(World& world, bool with_monsters);
void advance_population(World& world);

}  // namespace talus
