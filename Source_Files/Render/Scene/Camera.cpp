#include "Render/Scene/Camera.h"

#include <cmath>
#include <numbers>

namespace talus {

double length_of(const WorldVertex& v) {
    return std::sqrt(dot(v, v));
}

double to_radians(FineAngle angle) {
    return angle * (2 * std::numbers::pi) / fine_full_turn;
}

Axes::Axes(double yaw, double pitch) {
    const WorldVertex ahead{std::cos(yaw), std::sin(yaw), 0};
    right = {-ahead.y, ahead.x, 0};
    forward = ahead * std::cos(pitch) + WorldVertex{0, 0, std::sin(pitch)};
    up = ahead * -std::sin(pitch) + WorldVertex{0, 0, std::cos(pitch)};
}

}  // namespace talus
