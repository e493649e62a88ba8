#pragma once

#include "Files/ShapeLibrary.h"
#include "Files/StandardPhysics.h"
#include "MML/PlayReader.h"

namespace talus {

/// The bundled sprites are numbered as Marathon 2's are. This gives each thing of a Marathon 1 level the nearest of
/// them, for when its Shapes file is missing. `standard` and `standard_play` are the tables that the sprites were
/// made for.
void add_marathon_1_stand_ins(const Physics& physics, const PlaySettings& play, ShapeLibrary& library,
                              const Physics& standard = standard_physics(),
                              const PlaySettings& standard_play = standard_play_settings(false));

}  // namespace talus
