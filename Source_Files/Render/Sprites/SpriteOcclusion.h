// Finds the directions in which a sprite is visible, and the surfaces that must not clip it there.
//
// Marathon's sprites assume the painter's algorithm: feet reach below the floor, and an explosion is centred on the
// wall that it hit. So a pixel behind the sprite's own floor, ceiling or wall is depth-tested at that surface, as
// if painted on it. Anything nearer still hides it.
#pragma once

#include <span>
#include <vector>

#include "Render/Sprites/Billboard.h"

namespace talus {

/// A plane that misses the camera. A point at `offset` from the camera is `dot(plane, offset)` times as far away as
/// the plane along that ray. Zero means no plane.
using Plane = glm::dvec3;

/// A vertical strip of a sprite in which the same planes apply. Its limits are distances right per unit ahead.
struct Strip {
    double left = 0;
    double right = 0;
    /// The wall that the sprite touches.
    Plane wall{};
    /// The last vertical planes before the sprite at which something obstructs its floor and its ceiling. A pixel's
    /// depth is never pulled nearer than these.
    Plane floor_occluder{};
    Plane ceiling_occluder{};
};

class SpriteOcclusion {
public:
    /// Starts a frame. `level` must stay valid until the next call.
    void begin_frame(const Level& level, const Camera& camera);

    /// The visible strips of a billboard whose object is at `spot`, between the directions `left` and `right`.
    /// Valid until the next call.
    std::span<const Strip> trace(const Spot& spot, const Billboard& quad, double left, double right);
    /// The floor and ceiling planes of the last billboard traced; zero where it does not pierce them.
    const Plane& floor() const { return floor_.plane; }
    const Plane& ceiling() const { return ceiling_.plane; }

private:
    /// The plane tangent to the floor or ceiling at the sprite.
    struct TangentPlane {
        FloorOrCeiling Polygon::*which = nullptr;
        /// 1 for a floor and -1 for a ceiling.
        double upward = 1;
        glm::dvec3 point{};
        glm::dvec2 slope{};
        Plane plane{};

        bool is_used() const { return dot(plane, plane) > 0; }
        bool is_sloped_in(const Polygon& polygon) const {
            return is_used() && !(polygon.*which).surface.is_level();
        }
        /// How far a polygon's surface protrudes through this plane at a point, in WU.
        double excess(const Polygon& polygon, const glm::dvec3& position) const;
    };

    /// Where a ray leaves a polygon.
    struct Exit {
        Index edge = none;
        double depth = 0;
        /// The last direction that leaves by the same edge.
        double until = 0;
    };

    void gather_nearby();
    TangentPlane tangent_plane(FloorOrCeiling Polygon::*which, double upward, const Billboard& quad) const;
    /// Casts a ray along the strip's left limit, sets its planes, and narrows it to where they hold. Returns
    /// whether the sprite is visible there.
    bool cast_ray(Strip& strip) const;
    Exit exit_from(const Polygon& polygon, double direction, double entered) const;
    bool is_own_wall(Index polygon, Index edge, const glm::dvec3& crossing) const;
    void find_bumps(const TangentPlane& ground, const Polygon& polygon, const glm::dvec3& ray, double from,
                    double to, Plane& occluder) const;
    bool blocks(const TangentPlane& ground, const Polygon& polygon, const Edge& edge,
                const glm::dvec3& crossing) const;
    Plane plane_of(const Segment& edge) const;

    const Level* level_ = nullptr;
    Index eye_polygon_ = none;
    glm::dvec3 eye_{};
    /// The origin of rays: the camera, moved just inside its polygon if it is on an edge.
    glm::dvec3 start_{};
    ViewAxes flat_{0, 0};

    Spot spot_;
    /// The billboard's horizontal radius about the spot, and its greatest depth.
    double reach_ = 0;
    double depth_ = 0;
    /// Beyond this depth, unbroken ground counts as the sprite's own floor.
    double footprint_depth_ = 0;
    double widest_on_slopes_ = 0;
    /// The polygons within `reach_` of the spot.
    std::vector<Index> nearby_;
    TangentPlane floor_;
    TangentPlane ceiling_;
    std::vector<Strip> strips_;
};

}  // namespace talus
