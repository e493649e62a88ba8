#pragma once

#include "Files/ShapeLibrary.h"
#include "MML/PlaySettings.h"

namespace talus {

/// The bundled sprites are numbered as Marathon 2's are. This gives each thing of a Marathon 1 level the nearest of
/// them, for when its Shapes file is missing.
void add_marathon_1_stand_ins(const Physics& physics, const PlaySettings& play, ShapeLibrary& library);

}  // namespace talus
