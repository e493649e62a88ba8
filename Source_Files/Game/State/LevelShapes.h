// Opens a level's Shapes: the scenario's own with their patches, and the bundled ones for what it lacks.
#pragma once

#include "Files/Shapes/ShapeLibrary.h"
#include "Game/State/LevelData.h"

namespace talus {

// These throw InputError.
ShapesFile open_shapes(const std::string& path);
std::vector<CollectionPatch> read_shapes_patches(const Scenario& scenario, int level);
/// With no scenario, it has only the bundled ones.
ShapeLibrary open_shape_library(const Scenario* scenario, const LevelData& data);

}  // namespace talus
