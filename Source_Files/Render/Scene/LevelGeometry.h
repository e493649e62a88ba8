// Small queries on a level, in the renderer's floating-point units.
#pragma once

#include "Core/Vec3.h"
#include "Map/Level.h"

namespace talus {

/// Whether an edge is a portal that sight passes through.
inline bool is_see_through(const Level& level, const Edge& edge) {
    return edge.neighbour != none && level.lines[edge.line].transparent;
}

/// A surface's height in WU at a point's map position.
inline double height_under(const Surface& surface, const glm::dvec3& point) {
    return fine_to_world(surface.height_at(fine_xy(point)));
}

/// A surface's rise per unit along x and along y.
inline glm::dvec2 grade_at(const Surface& surface, FinePoint position) {
    const Gradient gradient = surface.gradient_at(position);
    return glm::dvec2(gradient.x, gradient.y) / double{fixed_one};
}

}  // namespace talus
