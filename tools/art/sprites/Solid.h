#pragma once

#include <array>
#include <optional>
#include <vector>

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// A part as the eye sees it. The eye is at the origin and looks along z, with x to the right and y up.
class Solid {
public:
    static constexpr double missed = 1e30;

    Solid(const Part& part, const Transform& model_to_eye);

    const Part& part() const { return part_; }
    /// Of a box that holds it.
    std::array<Vec3, 8> corners() const;
    /// How many times `ray` it is to the surface, or `missed`.
    double hit(const Vec3& ray) const;
    /// In the part's own space.
    Vec3 local(const Vec3& point) const { return from_eye_(point); }
    /// As the eye sees it, at a point in the part's own space. Edges are softened, and ribs are cut.
    Vec3 normal(const Vec3& point) const;
    /// How many radii down a tube's bore one sees at a point on its end, or nothing where it is not hollow.
    std::optional<double> depth_in_bore(const Vec3& point) const;
    /// From 0 on a rib's crest, or with no ribs, to 1 in a groove.
    double groove(const Vec3& point) const;

private:
    struct Plane {
        Vec3 normal;
        double offset = 0;
        /// How far inside it the eye is.
        double room = 0;
    };

    void cut_planes();
    double hit_round(const Vec3& way) const;
    double hit_planes(const Vec3& way) const;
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
    /// How far from an edge it starts to look round.
    double softness_ = 1;
};

}  // namespace talus::art::sprites
