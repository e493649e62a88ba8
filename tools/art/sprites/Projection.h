// From a model's space to a sprite's plane, which is in units from the middle of the view, with y up.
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
        // A held sprite is laid out for a screen of 16 by 9.
        constexpr double view_height = 1024;
        constexpr double view_width = view_height * 16 / 9;
        // Kick, bob and pitch lift a weapon, which shows what is below the screen.
        constexpr double most_lift = 0.25;
        const bool held = camera.is_first_person;
        const Transform face_to_face{{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}, {0, 0, held ? 0 : focus}};
        to_eye =
            face_to_face * turning({held ? 0 : camera.tilt, 0, 0}) * turning({0, camera.yaw + (held ? 180 : 0), 0});
        if (!held) return;
        focus = 1000;
        origin = {(camera.across - 0.5) * view_width, (0.5 - camera.down) * view_height, 0};
        limits = {-0.65 * view_width, 0.65 * view_width, -(0.5 + most_lift) * view_height, 0.6 * view_height};
    }

    Vec3 project(const Vec3& point) const { return point * (focus / std::max(point.z, 1.0)); }
    /// The corners of a box round a solid, projected. Each keeps its depth.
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

    /// The depth at which a unit of the model is a unit of the sprite.
    double focus = 9000;
    Transform to_eye;
    /// Of the sprite.
    Vec3 origin;
    Bounds2d limits{-16000, 16000, -16000, 16000};
};

/// Where a level line crosses an outline. Left is beyond right if it does not.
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
