#pragma once

#include "Core/Image.h"
#include "Render/OpenGL/Handle.h"
#include "Render/Scene/Scene.h"

namespace talus::gl {

/// Changes the colours of everything drawn so far.
class FlashPass {
public:
    /// Returns how many draw calls it took.
    int draw(const ScreenFade& fade, double ticks, Size size);

private:
    Handle program_;
    Handle vertex_array_ = new_vertex_array();
};

}  // namespace talus::gl
