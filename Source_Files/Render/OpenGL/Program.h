#pragma once

#include <string>

#include "Render/Level/Mesh.h"
#include "Render/OpenGL/Handle.h"

namespace talus::gl {

/// The texture units that the shaders of the world and the sprites read.
enum TextureUnit : int { walls_unit, sky_unit, changing_unit, wedges_unit, atlas_unit };

/// `preamble` goes before both sources. Throws std::runtime_error, with the driver's log, if they will not compile.
Handle linked_program(const std::string& preamble, const char* vertex, const char* fragment);

/// What the world is seen through. `tinted` is for a liquid or infravision, and can have fog too.
enum class Air : std::uint8_t { clear, foggy, tinted };
constexpr int air_count = 3;

/// Builds a variant of the world's shaders.
Handle world_program(Material material, bool clipped, Air air);

}  // namespace talus::gl
