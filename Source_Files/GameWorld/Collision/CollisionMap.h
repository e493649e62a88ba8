// Precomputed lists of the lines and points that a body in each polygon can touch.
#pragma once

#include <memory>
#include <span>

#include "Core/Rules.h"
#include "Map/Junction.h"

namespace talus {

/// One side of a line, as an obstacle.
struct CollisionFace {
    Index line = none;
    /// Directed so that the face points to the right.
    Segment segment;
    /// The face's normal, scaled to `wall_clearance`.
    Point clearance;
    Index near = none;
    Index far = none;
    /// Neither the line's polygons nor the home polygon is sloped, so Marathon's rules apply, quirks included.
    bool is_flat = true;
};

struct NearbyGeometry {
    std::vector<CollisionFace> faces;
    std::vector<Index> points;
    /// The home polygon or one near it is sloped.
    bool has_slopes = false;
};

/// Among flat polygons these are Marathon's exclusion zones, flooded through polygons whose heights overlap the
/// home polygon's. A slope's height range says nothing about any one point, so the flood crosses every nearby
/// slope. It may then collect walls of other storeys, which `clip_to_walls` rejects by walking through portals.
struct CollisionMap {
    explicit CollisionMap(const Level& level, const Rules& chosen_rules = marathon_rules);

    Rules rules;
    /// Indexed by polygon.
    std::span<const NearbyGeometry> surroundings;
    /// Indexed by point.
    std::span<const Junction> junctions;

private:
    /// Owns both lists, and is shared between copies.
    std::shared_ptr<const void> storage_;
};

}  // namespace talus
