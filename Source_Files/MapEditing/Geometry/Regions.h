// Polygons that belong together.
#pragma once

#include <span>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// Whether an edge leads to another polygon, now or when a door opens.
bool is_portal(const Level& level, const Edge& edge);

/// Sorts polygons into groups that open into each other. Each group is in order of number.
std::vector<std::vector<Index>> connected_regions(const Level& level, const std::vector<bool>& is_chosen);

/// Whether any of the polygons, or a neighbour of one, is sloped.
bool is_near_slope(const Level& level, std::span<const Index> polygons);

/// In square WU.
double area_of(const Level& level, std::span<const Index> polygons);

}  // namespace talus
