// Finds the directions in which a sprite is seen, and which surfaces may not cut it there.
//
// Sprites are drawn for a painter's order: feet reach below the floor, and a blast is centred on the wall that it
// struck. So a pixel that lies behind one of the sprite's own surfaces is tested at the depth of that surface, as
// if it were painted on it. Everything nearer still hides it.
#pragma once

#include <span>
#include <vector>

#include "Render/Sprites/Billboard.h"

namespace talus {

/// A plane that does not pass through the eye. An offset from the eye is `dot(plane, offset)` times as far as the
/// point where its line meets the plane. All zeros is no plane.
using Plane = WorldVertex;

/// A range of directions, as distances to the right for each unit ahead, that all see a sprite alike.
struct Strip {
    double left = 0;
    double right = 0;
    /// The sprite's own wall.
    Plane wall;
    /// The last upright planes before the sprite at which something stands in the way of its floor and its ceiling.
    /// A pixel is not brought nearer than these.
    Plane floor_fence;
    Plane ceiling_fence;
};

class SightLines {
public:
    /// Both must last until the next call.
    void look(const Level& level, const Camera& camera);

    /// Follows the lines of sight to a card whose figure is at `spot`. The card's part that is ahead of the eye
    /// lies between the directions `left` and `right`.
    std::span<const Strip> trace(const Spot& spot, const Card& card, double left, double right);
    /// Of the last card traced, if it passes through them.
    const Plane& floor() const { return floor_.plane; }
    const Plane& ceiling() const { return ceiling_.plane; }

private:
    /// A floor or a ceiling, carried on flat from the sprite.
    struct Ground {
        FloorOrCeiling Polygon::*cap = nullptr;
        /// 1 for a floor and -1 for a ceiling.
        double upward = 1;
        WorldVertex point;
        WorldPoint slope;
        Plane plane;

        bool is_used() const { return dot(plane, plane) > 0; }
        bool is_sloped_in(const Polygon& polygon) const { return is_used() && !(polygon.*cap).surface.is_level(); }
        /// How far a polygon's own surface stands out of it.
        double excess(const Polygon& polygon, const WorldVertex& place) const;
    };

    /// The way out of a polygon.
    struct Exit {
        Index edge = none;
        double depth = 0;
        /// The last direction that leaves by the same edge.
        double until = 0;
    };

    void gather_nearby();
    Ground ground_for(FloorOrCeiling Polygon::*cap, double upward, const Card& card) const;
    /// Returns whether the sprite is seen. Sets the strip's planes, and narrows it to what is seen alike.
    bool follow(Strip& strip) const;
    Exit exit_from(const Polygon& polygon, double direction, double entered) const;
    bool is_own_wall(Index polygon, Index edge, const WorldVertex& crossing) const;
    void note_bumps(const Ground& ground, const Polygon& polygon, const WorldVertex& ray, double from, double to,
                    Plane& fence) const;
    bool blocks(const Ground& ground, const Polygon& polygon, const Edge& edge, const WorldVertex& crossing) const;
    Plane plane_of(const Segment& edge) const;

    const Level* level_ = nullptr;
    Index eye_polygon_ = none;
    WorldVertex eye_;
    /// The eye, or a point just inside its polygon if it is on an edge.
    WorldVertex start_;
    Axes plan_{0, 0};

    Spot spot_;
    /// How far the card reaches from the spot on the map, and its greatest depth.
    double reach_ = 0;
    double depth_ = 0;
    /// Beyond this depth, unbroken ground is the ground that it stands on.
    double footing_depth_ = 0;
    double widest_on_slopes_ = 0;
    /// The polygons within its reach.
    std::vector<Index> nearby_;
    Ground floor_;
    Ground ceiling_;
    std::vector<Strip> strips_;
};

}  // namespace talus
