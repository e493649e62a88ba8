#pragma once

#include "Files/Physics/StandardPhysics.h"
#include "Files/Shapes/ShapeLibrary.h"
#include "MML/Settings/GameplayReader.h"

namespace talus {

/// Maps each sequence that a Marathon 1 level uses to the nearest bundled sprite, for when its Shapes file is
/// missing. `standard` and `standard_play` are the tables that the bundled sprites, with Marathon 2's numbers, were
/// made for.
void add_marathon_1_fallback_sprites(const Physics& physics, const GameplaySettings& play, ShapeLibrary& library,
                                     const Physics& standard = standard_physics(),
                                     const GameplaySettings& standard_play = standard_gameplay_settings(false));

}  // namespace talus
