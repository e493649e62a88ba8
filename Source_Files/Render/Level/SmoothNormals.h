// Smooth shading of slopes, so that a hillside looks round however many polygons it has.
#pragma once

#include <cmath>

#include "Render/Level/MeshWriter.h"

namespace talus {

/// The length of the normal (-grade.x, -grade.y, 1).
inline double secant_of(glm::dvec2 grade) {
    return std::sqrt(1 + grade.x * grade.x + grade.y * grade.y);
}

/// Averages grades by way of their normals, since a cliff would dominate a plain mean.
class MeanGrade {
public:
    void add(glm::dvec2 grade, double weight = 1) { sum_ += glm::dvec3(grade, 1) * (weight / secant_of(grade)); }
    glm::dvec2 value() const { return glm::dvec2(sum_) / sum_.z; }

private:
    glm::dvec3 sum_{};
};

/// The grade at a corner of a plane or twisted surface, averaged with the surfaces that continue from it.
glm::dvec2 smooth_grade(const MeshContext& context, FloorOrCeiling Polygon::*which, Index corner);

}  // namespace talus
