#include "Render/OpenGL/Handle.h"

#include <GL/glew.h>

#include <string_view>

namespace talus::gl {
namespace {

template <typename Generate>
Handle generated(Generate generate, Handle::Release release) {
    GLuint name = 0;
    generate(1, &name);
    return {name, release};
}

}  // namespace

Handle new_buffer() {
    return generated(glGenBuffers, [](GLuint name) { glDeleteBuffers(1, &name); });
}

Handle new_texture() {
    return generated(glGenTextures, [](GLuint name) { glDeleteTextures(1, &name); });
}

Handle new_vertex_array() {
    return generated(glGenVertexArrays, [](GLuint name) { glDeleteVertexArrays(1, &name); });
}

Handle new_framebuffer() {
    return generated(glGenFramebuffers, [](GLuint name) { glDeleteFramebuffers(1, &name); });
}

Handle new_renderbuffer() {
    return generated(glGenRenderbuffers, [](GLuint name) { glDeleteRenderbuffers(1, &name); });
}

bool load_functions() {
    // Under EGL, a GLEW built for GLX loads the core functions and then reports that it found no GLX display.
    const GLenum result = glewInit();
    return (result == GLEW_OK || result == GLEW_ERROR_NO_GLX_DISPLAY) && GLEW_VERSION_3_3 != 0;
}

bool is_software_renderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

}  // namespace talus::gl
