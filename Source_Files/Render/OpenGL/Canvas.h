#pragma once

#include "Core/Image.h"
#include "Render/OpenGL/Handle.h"

namespace talus::gl {

/// Somewhere to draw that is not a window. While it exists, drawing goes to it.
class Canvas {
public:
    /// Throws std::runtime_error if the driver cannot make one of this size.
    explicit Canvas(Size size);

    Image read() const;

private:
    Size size_;
    Handle colour_ = new_renderbuffer();
    Handle depth_ = new_renderbuffer();
    Handle framebuffer_ = new_framebuffer();
};

/// Waits until everything asked for has been drawn.
void finish_drawing();

}  // namespace talus::gl
