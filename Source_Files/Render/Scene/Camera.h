// The viewpoint of a frame.
#pragma once

#include <cmath>

#include "Core/Vec3.h"

namespace talus {

/// Tangent of half the vertical field of view in Marathon, which shows 80 degrees across twice the height.
constexpr double default_half_height = 0.41954981558864;

/// Positions are in WU, and angles in radians.
struct Camera {
    double x = 0;
    double y = 0;
    double z = 0;
    double yaw = 0;
    /// Positive looks up.
    double pitch = 0;
    Index polygon = none;
    /// Tangent of half the vertical field of view.
    double half_height = default_half_height;
    /// Horizontal magnification, for the teleport effect.
    double stretch = 1;

    /// `aspect` is the view's width over its height.
    double half_width(double aspect) const { return half_height * aspect / stretch; }
    glm::dvec3 position() const { return {x, y, z}; }
};

/// The unit vectors of a view direction.
struct ViewAxes {
    ViewAxes(double yaw, double pitch) {
        const glm::dvec2 ahead(std::cos(yaw), std::sin(yaw));
        right = {-ahead.y, ahead.x, 0};
        forward = {ahead * std::cos(pitch), std::sin(pitch)};
        up = {ahead * -std::sin(pitch), std::cos(pitch)};
    }

    glm::dvec3 right;
    glm::dvec3 forward;
    glm::dvec3 up;
};

}  // namespace talus
