#include "Render/OpenGL/Objects.h"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

namespace talus::gl {
namespace {

constexpr const char* noise_source =
#include "noise.glsl.inc"
    ;

void require_success(GLuint object, GLenum stage, PFNGLGETSHADERIVPROC get_status,
                     PFNGLGETSHADERINFOLOGPROC get_log) {
    GLint succeeded = GL_FALSE;
    get_status(object, stage, &succeeded);
    if (succeeded == GL_TRUE) return;
    std::array<char, 2048> log{};
    get_log(object, log.size(), nullptr, log.data());
    throw std::runtime_error(
        fmt::format("the OpenGL driver refuses Talus's shaders. Please report this:\n{}", log.data()));
}

}  // namespace

void Texture::bind() const {
    glActiveTexture(GL_TEXTURE0 + unit_);
    glBindTexture(target_, handle_);
}

void Texture::set_filter(GLint minify, GLint magnify) const {
    set(GL_TEXTURE_MIN_FILTER, minify);
    set(GL_TEXTURE_MAG_FILTER, magnify);
}

void Texture::upload(Size size, const Pixel* pixels) const {
    glTexImage2D(target_, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

VertexArray::VertexArray(GLsizei stride, std::initializer_list<Attribute> attributes) {
    bind();
    GLuint location = 0;
    for (const auto& [offset, count, type] : attributes) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
        const auto* const start = reinterpret_cast<const void*>(offset);
        if (type == GL_SHORT || type == GL_INT) {
            glVertexAttribIPointer(location, count, type, stride, start);
        } else {
            glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, stride, start);
        }
        glEnableVertexAttribArray(location++);
    }
}

void VertexArray::bind() const {
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
}

void Program::use() {
    if (name_ == 0) {
        name_ = glCreateProgram();
        const auto attach = [this](GLenum stage, const char* shared, const char* source) {
            const GLuint shader = glCreateShader(stage);
            glAttachShader(name_, shader);
            glDeleteShader(shader);  // It lives on while it is attached.
            const std::array parts{"#version 330 core\n", defines_.c_str(), shared, source};
            glShaderSource(shader, parts.size(), parts.data(), nullptr);
            glCompileShader(shader);
            require_success(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
        };
        attach(GL_VERTEX_SHADER, "", sources_.vertex);
        attach(GL_FRAGMENT_SHADER, noise_source, sources_.fragment);
        glLinkProgram(name_);
        require_success(name_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
    }
    glUseProgram(name_);
}

void enable_blending(GLenum factor) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(factor, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

}  // namespace talus::gl
