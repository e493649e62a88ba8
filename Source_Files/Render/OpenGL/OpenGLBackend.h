// The OpenGL 3.3 back end. This is the only header in its folder that other code includes.
#pragma once

#include <limits>

#include "Render/RenderBackend.h"

namespace talus {

/// Opens the back end on the current context, which must outlive it. Returns null if that is older than 3.3.
/// `max_texture_layers` lowers the driver's limit on the layers of an array texture.
std::unique_ptr<RenderBackend> open_opengl_backend(int max_texture_layers = std::numeric_limits<int>::max());

}  // namespace talus
