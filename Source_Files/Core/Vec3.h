// Conversions to GLM's vectors, in which floating-point 3D maths is done. All vectors are in WU.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <numbers>

#include "Core/Angle.h"

#include "Core/Geometry.h"

namespace talus {

constexpr double to_radians(FineAngle angle) {
    return angle * (2 * std::numbers::pi) / fine_full_turn;
}

inline glm::dvec3 to_vec3(const WorldVertex& v) {
    return {v.x, v.y, v.z};
}

inline glm::dvec3 to_vec3(FinePoint position, Fine z) {
    return {fine_to_world(position.x), fine_to_world(position.y), fine_to_world(z)};
}

inline WorldVertex to_vertex(const glm::dvec3& v) {
    return {v.x, v.y, v.z};
}

/// The map position under a point.
inline FinePoint fine_xy(const glm::dvec3& v) {
    return world_to_fine({v.x, v.y});
}

}  // namespace talus
