#include "Render/OpenGL/FlashPass.h"

#include <GL/glew.h>

#include "Render/OpenGL/Program.h"
#include "Render/OpenGL/Projection.h"

namespace talus::gl {
namespace {

constexpr const char* flash_vertex_source =
#include "flash.vert.inc"
    ;
constexpr const char* flash_fragment_source =
#include "flash.frag.inc"
    ;

}  // namespace

int FlashPass::draw(const ScreenFade& fade, double ticks, Size size) {
    if (fade.strength <= 0) return 0;
    if (program_ == 0) program_ = linked_program("#version 330 core\n", flash_vertex_source, flash_fragment_source);
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);

    // Each pass leaves what was there × (1 - alpha), and adds the colour × the factor.
    const auto pass = [&](GLenum factor, const Tint& colour, float gain, float alpha) {
        glBlendFuncSeparate(factor, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glUniform4f(glGetUniformLocation(program_, "flash"), colour[0] * gain, colour[1] * gain, colour[2] * gain,
                    alpha);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        return 1;
    };
    const bool is_noise = fade.kind == FadeKind::noise;
    glUniform1f(glGetUniformLocation(program_, "noise_grain"), is_noise ? 2 * noise_grain_for(size) : 0);
    glUniform1ui(glGetUniformLocation(program_, "noise_seed"), noise_seed_for(ticks));

    const Tint& colour = fade.colour;
    const float strength = fade.strength;
    switch (fade.kind) {
        case FadeKind::tint: return pass(GL_ONE, colour, strength, strength);
        case FadeKind::noise: return pass(GL_ONE, {1, 1, 1}, 0.75F * strength, 0.75F * strength);
        case FadeKind::negate: return pass(GL_ONE_MINUS_DST_COLOR, colour, strength, strength);
        case FadeKind::soft_tint: return pass(GL_DST_COLOR, colour, strength, strength);
        case FadeKind::dodge:
        case FadeKind::burn: break;
    }
    // These drain some channels and double the others. A dodge names those that it drains.
    const Tint kept = fade.kind == FadeKind::burn ? colour : Tint{1 - colour[0], 1 - colour[1], 1 - colour[2]};
    pass(GL_DST_COLOR, kept, strength, strength);
    pass(GL_DST_COLOR, kept, strength, 0);
    return 2;
}

}  // namespace talus::gl
