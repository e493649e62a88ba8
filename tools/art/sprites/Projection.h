// Projects model space onto a sprite's plane, in units from the middle of the view, with y up.
#pragma once

#include <algorithm>

#include "art/sprites/Solid.h"

namespace talus::art::sprites {

struct Bounds2d {
    double left = Solid::missed;
    double right = -Solid::missed;
    double bottom = Solid::missed;
    double top = -Solid::missed;

    void add(double x, double y) {
        *this = {std::min(left, x), std::max(right, x), std::min(bottom, y), std::max(top, y)};
    }
};

struct Projection {
    explicit Projection(const Camera& camera) {
        // A first-person sprite is laid out for a 16:9 screen.
        constexpr double view_height = 1024;
        constexpr double view_width = view_height * 16 / 9;
        // Kick, bob and pitch lift a weapon by up to this share of the screen.
        constexpr double max_lift = 0.25;
        const bool held = camera.is_first_person;
        const Transform face_to_face{{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}, {0, 0, held ? 0 : focus}};
        to_eye = face_to_face * rotation({held ? 0 : camera.tilt, 0, 0}) *
                 rotation({0, camera.yaw + (held ? 180 : 0), 0});
        if (!held) return;
        focus = 1000;
        origin = {(camera.across - 0.5) * view_width, (0.5 - camera.down) * view_height, 0};
        limits = {-0.65 * view_width, 0.65 * view_width, -(0.5 + max_lift) * view_height, 0.6 * view_height};
    }

    Vec3 project(const Vec3& point) const { return point * (focus / std::max(point.z, 1.0)); }
    /// The projected corners of a solid's bounding box. Each keeps its depth in z.
    std::array<Vec3, 8> outline(const Solid& solid) const {
        std::array<Vec3, 8> corners = solid.corners();
        for (Vec3& corner : corners) corner = {project(corner).x, project(corner).y, corner.z};
        return corners;
    }
    Bounds2d extent_of(const Solid& solid) const {
        Bounds2d seen;
        for (const Vec3& corner : outline(solid)) seen.add(corner.x, corner.y);
        return {std::max(seen.left, limits.left), std::min(seen.right, limits.right),
                std::max(seen.bottom, limits.bottom), std::min(seen.top, limits.top)};
    }

    /// The depth at which one model unit is one sprite unit.
    double focus = 9000;
    Transform to_eye;
    /// The sprite's origin on the plane.
    Vec3 origin{};
    Bounds2d limits{-16000, 16000, -16000, 16000};
};

/// The span of `outline` at height `y`; left exceeds right if it is empty.
inline Bounds2d crossing(const std::array<Vec3, 8>& outline, double y) {
    Bounds2d crossed;
    for (int corner = 0; corner < 8; ++corner) {
        for (const int bit : {1, 2, 4}) {
            const Vec3& from = outline[corner];
            const Vec3& to = outline[corner ^ bit];
            if (from.y <= y && to.y > y) crossed.add(mix(from.x, to.x, (y - from.y) / (to.y - from.y)), y);
        }
    }
    return crossed;
}

}  // namespace talus::art::sprites
