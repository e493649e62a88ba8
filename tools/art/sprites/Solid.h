#pragma once

#include <optional>

#include "art/sprites/Batch.h"
#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// A part prepared for ray casting in eye space: the eye is at the origin, with x right, y up and z away.
class Solid {
public:
    static constexpr double missed = 1e30;

    Solid(const Part& part, const Transform& model_to_eye);

    const Part& part() const { return part_; }
    /// Corners of the bounding box, in eye space.
    std::array<Vec3, 8> corners() const;
    /// Depth of the nearest hit along each ray from the eye, whose z is 1; or `missed`.
    Batch hit(const Vec3Batch& rays) const;
    Vec3Batch local(const Vec3Batch& points) const {
        return batch([&](int n) { return from_eye_(points[n]); });
    }
    /// The eye-space normals at points in part space, with rounded edges and ribs.
    Vec3Batch normals(const Vec3Batch& points) const;
    /// How many radii deep the eye sees into a tube's bore at `point` (part space); nothing if it is not hollow
    /// there.
    std::optional<double> depth_in_bore(const Vec3& point) const;
    /// Position across a rib at points in part space: 0 on its crest or with no ribs, and -0.5 or 0.5 in a groove.
    Batch rib_phases(const Vec3Batch& points) const;

private:
    struct Plane {
        Vec3 normal{};
        double offset = 0;
        /// Distance of the eye inside the plane.
        double clearance = 0;
    };

    void cut_planes();
    Batch hit_round(const Vec3Batch& dirs) const;
    Batch hit_planes(const Vec3Batch& dirs) const;
    Vec3Batch local_normals(const Vec3Batch& points) const;

    Part part_;
    Transform to_eye_;
    Transform from_eye_;
    std::vector<Plane> planes_;
    /// The side of a round part is a cone, of radius `radius_ + flare_ * z` from `low_` to `high_`.
    double radius_ = 0;
    double flare_ = 0;
    double low_ = 0;
    double high_ = 0;
    /// Width of the band in which an edge is shaded as round.
    double softness_ = 1;
};

}  // namespace talus::art::sprites
