#include "Render/Level/SmoothNormals.h"

#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

/// Cosines of the sharpest folds that are smoothed over: 50 degrees in twisted ground, and 30 between planes.
constexpr double ground_fold = 0.643;
constexpr double plane_fold = 0.866;

glm::dvec2 grade_inside(const Polygon& polygon, const Surface& surface, FinePoint corner) {
    if (!surface.is_twisted()) return grade_at(surface, corner);
    // The corner lies between two facets, so sample both sides of the spoke from the centre.
    const FinePoint spoke = scaled(fine_centre_of(polygon.corners) - corner, 1, 16);
    const FinePoint aside = scaled(FinePoint{-spoke.y, spoke.x}, 1, 8);
    MeanGrade mean;
    mean.add(grade_at(surface, corner + spoke + aside));
    mean.add(grade_at(surface, corner + spoke - aside));
    return mean.value();
}

}  // namespace

glm::dvec2 smooth_grade(const MeshContext& context, FloorOrCeiling Polygon::*which, Index corner) {
    const FinePoint position = to_fine(context.polygon.corners[corner]);
    const FloorOrCeiling& own = context.polygon.*which;
    const glm::dvec2 own_grade = grade_inside(context.polygon, own.surface, position);
    MeanGrade mean;
    mean.add(own_grade);
    for (const Index index : context.junctions[context.polygon.edges[corner].point].polygons) {
        const Polygon& polygon = context.level.polygons[index];
        const FloorOrCeiling& other = polygon.*which;
        if (index == context.index ||
            std::abs(other.surface.height_at(position) - own.surface.height_at(position)) > fine_per_world / 64)
            continue;
        // A built ramp keeps a sharp edge against its landing, and against a different texture.
        const bool is_ground = own.surface.is_twisted() || other.surface.is_twisted();
        if (!is_ground && (other.surface.is_level() || other.texturing.texture != own.texturing.texture)) continue;
        const glm::dvec2 grade = grade_inside(polygon, other.surface, position);
        const double cosine =
            (1 + grade.x * own_grade.x + grade.y * own_grade.y) / (secant_of(grade) * secant_of(own_grade));
        if (cosine > (is_ground ? ground_fold : plane_fold)) mean.add(grade);
    }
    return mean.value();
}

}  // namespace talus
