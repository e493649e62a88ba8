#include "Render/OpenGL/Canvas.h"

#include <GL/glew.h>
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace talus::gl {

Canvas::Canvas(Size size) : size_(size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const auto attach = [size](GLuint renderbuffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    };
    attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error(
            fmt::format("OpenGL cannot draw a picture of {}x{}. Ask for a smaller one.", size.width, size.height));
    }
}

Image Canvas::read() const {
    Image image(size_);
    glReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < image.height / 2; ++y) {  // OpenGL's rows start at the bottom.
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width, &image.at(0, image.height - 1 - y));
    }
    return image;
}

void finish_drawing() {
    glFinish();
}

}  // namespace talus::gl
