// Owners of OpenGL objects. The context must outlive them.
#pragma once

#include <GL/glew.h>

#include <cstddef>
#include <glm/mat4x4.hpp>
#include <span>
#include <string>
#include <utility>

#include "Core/Image.h"

namespace talus::gl {

/// Each sampler has its own texture unit.
enum TextureUnit : int { walls_unit, landscape_unit, frame_table_unit, clips_unit, atlas_unit, overlay_unit };

/// Owns an object that is made by a glGen function.
class Handle {
public:
    Handle(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC release) : release_(release) {
        generate(1, &name_);
    }
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)), release_(other.release_) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~Handle() { release_(1, &name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
    PFNGLDELETEBUFFERSPROC release_;
};

class Texture {
public:
    explicit Texture(TextureUnit unit, GLenum target = GL_TEXTURE_2D) : unit_(unit), target_(target) {}

    void bind() const;
    // These need the texture to be bound.
    void set(GLenum parameter, GLint value) const { glTexParameteri(target_, parameter, value); }
    void set_filter(GLint minify, GLint magnify) const;
    /// With null `pixels`, only allocates.
    void upload(Size size, const Pixel* pixels) const;

private:
    TextureUnit unit_;
    GLenum target_;
    Handle handle_{glGenTextures, glDeleteTextures};
};

/// A vertex array with its vertex buffer.
class VertexArray {
public:
    /// Bytes are normalised to floats; shorts and ints stay integers.
    struct Attribute {
        std::size_t offset;
        GLint count;
        GLenum type = GL_FLOAT;
    };

    /// The attributes take locations from 0, in order.
    VertexArray(GLsizei stride, std::initializer_list<Attribute> attributes);
    void bind() const;

private:
    Handle array_{glGenVertexArrays, glDeleteVertexArrays};
    Handle buffer_{glGenBuffers, glDeleteBuffers};
};

struct ShaderSources {
    const char* vertex;
    const char* fragment;
};

/// A shader program, compiled when it is first used.
class Program {
public:
    /// `defines` goes before both sources.
    explicit Program(ShaderSources sources, std::string defines = {})
        : sources_(sources), defines_(std::move(defines)) {}
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    /// Throws std::runtime_error, with the driver's log, if the sources do not compile.
    void use();

    // These set uniforms, and need the program to be in use.
    GLint location(const char* name) const { return glGetUniformLocation(name_, name); }
    void set(const char* name, int value) const { glUniform1i(location(name), value); }
    void set(const char* name, unsigned value) const { glUniform1ui(location(name), value); }
    void set(const char* name, float value) const { glUniform1f(location(name), value); }
    void set(const char* name, glm::vec2 value) const { glUniform2fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    }

private:
    ShaderSources sources_;
    std::string defines_;
    GLuint name_ = 0;
};

/// Replaces the contents of the buffer that is bound to `target`, for one frame's use.
template <typename Items>
void stream(GLenum target, const Items& items) {
    glBufferData(target, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), GL_STREAM_DRAW);
}

/// Blends as source × `factor` + screen × (1 - source alpha), and leaves the screen's alpha alone.
void enable_blending(GLenum factor);

}  // namespace talus::gl
