#pragma once

#include "Render/Mesh.h"
#include "Render/OpenGL/Handle.h"

namespace talus::gl {

/// The texture units that the world's shaders read.
enum TextureUnit : int { walls_unit, sky_unit, changing_unit, wedges_unit };

/// Builds a variant of the world's shaders. Throws std::runtime_error, with the driver's log, if it will not
/// compile.
Handle world_program(Material material, bool clipped, bool tinted);

}  // namespace talus::gl
