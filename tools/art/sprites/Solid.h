#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// A part prepared for ray casting in eye space: the eye is at the origin, with x right, y up and z away.
class Solid {
public:
    static constexpr double missed = 1e30;
    /// Rays are cast in batches, by loops without branches that the compiler vectorises.
    static constexpr int batch_size = 8;
    using Batch = std::array<double, batch_size>;

    Solid(const Part& part, const Transform& model_to_eye);

    const Part& part() const { return part_; }
    /// Corners of the bounding box, in eye space.
    std::array<Vec3, 8> corners() const;
    /// Casts the rays from the eye through (`ray_x[n]`, `ray_y`, 1). Returns the depth of each nearest hit, or
    /// `missed`.
    Batch hit(std::span<const double, batch_size> ray_x, double ray_y) const;
    /// Eye space to part space.
    Vec3 local(const Vec3& point) const { return from_eye_(point); }
    /// The eye-space normal at a point in part space, with rounded edges and ribs.
    Vec3 normal(const Vec3& point) const;
    /// How many radii deep the eye sees into a tube's bore at `point` (part space); nothing if it is not hollow
    /// there.
    std::optional<double> depth_in_bore(const Vec3& point) const;
    /// Groove depth at `point`: 0 on a rib's crest or with no ribs, up to 1.
    double groove(const Vec3& point) const;

private:
    struct Plane {
        Vec3 normal{};
        double offset = 0;
        /// Distance of the eye inside the plane.
        double clearance = 0;
    };

    void cut_planes();
    Batch hit_round(const Batch& x, const Batch& y, const Batch& z) const;
    Batch hit_planes(const Batch& x, const Batch& y, const Batch& z) const;
    double rib_phase(const Vec3& point) const;
    Vec3 local_normal(const Vec3& point) const;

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
