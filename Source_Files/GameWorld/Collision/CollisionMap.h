// For each polygon, the lines and points that a body in it could touch.
#pragma once

#include <vector>

#include "Core/Rules.h"
#include "Map/Junction.h"

namespace talus {

/// One face of a line.
struct CollisionFace {
    Index line = none;
    /// Directed so that the face looks to the right.
    Segment segment;
    /// From the line to where it holds a body's centre.
    Point clearance;
    Index near = none;
    Index far = none;
    /// It and the home polygon are as the map file has them, so Marathon's rules hold with all their quirks.
    bool is_flat = true;
};

struct NearbyGeometry {
    std::vector<CollisionFace> faces;
    std::vector<Index> points;
    /// Whether the home polygon or any near it is sloped.
    bool has_slopes = false;
};

/// Among flat polygons these are Marathon's lists, which spread through the polygons whose heights overlap the home
/// polygon's. A slope's span of heights says nothing about any one place, so the lists spread through every slope
/// nearby. They may then hold the walls of other storeys, which `clip_to_walls` tells apart through portals.
struct CollisionMap {
    explicit CollisionMap(const Level& level, const Rules& chosen_rules = marathon_rules);

    Rules rules;
    std::vector<NearbyGeometry> surroundings;
    std::vector<Junction> junctions;
};

}  // namespace talus
