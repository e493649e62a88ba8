#include "Render/Level/SmoothNormals.h"

#include <cmath>

#include "Render/Sprites/Billboard.h"

namespace talus {
namespace {

/// Cosines of the sharpest folds that are smoothed over: 50 degrees in twisted ground, and 30 between planes.
constexpr double ground_fold = 0.643;
constexpr double plane_fold = 0.866;

double secant_of(WorldPoint grade) {
    return std::sqrt(1 + grade.x * grade.x + grade.y * grade.y);
}

WorldPoint grade_inside(const Polygon& polygon, const Surface& surface, FinePoint corner) {
    if (!surface.is_twisted()) return slope_of(surface, corner);
    // The corner lies between two facets, so look to both sides of the spoke.
    const FinePoint spoke = scaled(fine_centre_of(polygon.corners) - corner, 1, 16);
    const FinePoint aside = scaled(FinePoint{-spoke.y, spoke.x}, 1, 8);
    MeanGrade mean;
    mean.add(slope_of(surface, corner + spoke + aside));
    mean.add(slope_of(surface, corner + spoke - aside));
    return mean.value();
}

}  // namespace

void MeanGrade::add(WorldPoint grade, double weight) {
    const double up = weight / secant_of(grade);
    sum_ = {sum_.x + grade.x * up, sum_.y + grade.y * up};
    up_ += up;
}

WorldPoint smooth_grade(const MeshSubject& subject, FloorOrCeiling Polygon::*cap, Index corner) {
    const FinePoint place = to_fine(subject.polygon.corners[corner]);
    const FloorOrCeiling& own = subject.polygon.*cap;
    const WorldPoint own_grade = grade_inside(subject.polygon, own.surface, place);
    MeanGrade mean;
    mean.add(own_grade);
    for (const Index index : subject.source.junctions[subject.polygon.edges[corner].point].polygons) {
        const Polygon& polygon = subject.source.level.polygons[index];
        const FloorOrCeiling& other = polygon.*cap;
        if (index == subject.index ||
            std::abs(other.surface.height_at(place) - own.surface.height_at(place)) > fine_per_world / 64)
            continue;
        // A built ramp keeps a crisp edge against its landing, and against another material.
        const bool is_ground = own.surface.is_twisted() || other.surface.is_twisted();
        if (!is_ground && (other.surface.is_level() || other.texturing.texture != own.texturing.texture)) continue;
        const WorldPoint grade = grade_inside(polygon, other.surface, place);
        const double cosine =
            (1 + grade.x * own_grade.x + grade.y * own_grade.y) / (secant_of(grade) * secant_of(own_grade));
        if (cosine > (is_ground ? ground_fold : plane_fold)) mean.add(grade);
    }
    return mean.value();
}

}  // namespace talus
