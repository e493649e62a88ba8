#include "Render/OpenGL/Program.h"

#include <GL/glew.h>
#include <fmt/core.h>

#include <stdexcept>

#include "Render/Materials/TransferModes.h"

namespace talus::gl {
namespace {

constexpr const char* vertex_source =
#include "world.vert.inc"
    ;
constexpr const char* fragment_source =
#include "world.frag.inc"
    ;

template <typename GetStatus, typename GetLog>
void require_success(GLuint object, GLenum stage, GetStatus get_status, GetLog get_log) {
    GLint succeeded = GL_FALSE;
    get_status(object, stage, &succeeded);
    if (succeeded == GL_TRUE) return;
    std::array<char, 2048> log{};
    get_log(object, count_of(log), nullptr, log.data());
    throw std::runtime_error(
        fmt::format("the OpenGL driver refuses Talus's shaders. Please report this:\n{}", log.data()));
}

void attach(GLuint program, GLenum kind, const std::string& preamble, const char* source) {
    const Handle shader(glCreateShader(kind), [](GLuint name) { glDeleteShader(name); });
    const std::array sources{preamble.c_str(), source};
    glShaderSource(shader, count_of(sources), sources.data(), nullptr);
    glCompileShader(shader);
    require_success(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    glAttachShader(program, shader);
}

}  // namespace

Handle linked_program(const std::string& preamble, const char* vertex, const char* fragment) {
    Handle program(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    attach(program, GL_VERTEX_SHADER, preamble, vertex);
    attach(program, GL_FRAGMENT_SHADER, preamble, fragment);
    glLinkProgram(program);
    require_success(program, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
    return program;
}

Handle world_program(Material material, bool clipped, Air air) {
    constexpr std::array air_names{"CLEAR", "FOGGY", "TINTED"};
    constexpr std::array material_names{"SOLID", "NOISE", "SKY", "CUT_OUT", "TRANSLUCENT"};
    const std::string preamble =
        fmt::format("#version 330 core\n#define MODE_COUNT {}\n#define {}\n#define {}\n#define {}\n",
                    shader_mode_count, material_names[static_cast<int>(material)], clipped ? "CLIPPED" : "WHOLE",
                    air_names[static_cast<int>(air)]);
    Handle program = linked_program(preamble, vertex_source, fragment_source);

    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "walls"), walls_unit);
    glUniform1i(glGetUniformLocation(program, "sky"), sky_unit);
    glUniform1i(glGetUniformLocation(program, "changing"), changing_unit);
    glUniform1i(glGetUniformLocation(program, "wedges"), wedges_unit);
    return program;
}

}  // namespace talus::gl
