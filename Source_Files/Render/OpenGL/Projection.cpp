#include "Render/OpenGL/Projection.h"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/mat4x4.hpp>

namespace talus::gl {

Matrix projection_for(const Camera& camera, Size size) {
    const Axes axes(camera.yaw, camera.pitch);
    const auto row = [](const WorldVertex& axis) { return glm::vec4(axis.x, axis.y, axis.z, 0); };
    const glm::mat4 view =
        glm::transpose(glm::mat4(row(axes.right), row(axes.up), -row(axes.forward), glm::vec4(0, 0, 0, 1)));
    const float right =
        near_plane * static_cast<float>(camera.half_width(static_cast<double>(size.width) / size.height));
    const float top = near_plane * static_cast<float>(camera.half_height);
    const glm::mat4 whole = glm::frustum(-right, right, -top, top, near_plane, far_plane) * view;
    Matrix matrix{};
    for (int i = 0; i < count_of(matrix); ++i) matrix[i] = whole[i / 4][i % 4];
    return matrix;
}

float noise_grain_for(Size size) {
    constexpr int grains_tall = 320;
    return static_cast<float>(std::max(size.height / grains_tall, 1));
}

unsigned noise_seed_for(double ticks) {
    return static_cast<unsigned>(std::fmod(ticks, 65536));
}

}  // namespace talus::gl
