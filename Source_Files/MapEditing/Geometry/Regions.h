// Queries on how a level's polygons are connected.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// Whether an edge leads to another polygon, now or when a door opens.
bool is_portal(const Level& level, const Edge& edge);

/// The connected components of the chosen polygons, joined by portals. Each is sorted.
std::vector<std::vector<Index>> connected_regions(const Level& level, const std::vector<bool>& is_chosen);

/// `polygon`, and those within `distance` of `p` through any line that has a polygon behind it, solid or not. The
/// search is breadth first, and stops once it has `max_count`.
std::vector<Index> polygons_within(const Level& level, Index polygon, Point p, Units distance,
                                   Index max_count = std::numeric_limits<Index>::max());

inline WorldPoint polygon_centre(const Level& level, Index polygon) {
    return to_world(centre_of(level.polygons[polygon].corners));
}

/// Whether any of the polygons, or a neighbour of one, is sloped.
bool is_near_slope(const Level& level, std::span<const Index> polygons);

/// In square WU.
double area_of(const Level& level, std::span<const Index> polygons);

}  // namespace talus
