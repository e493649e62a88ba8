// Adjacency of a level's points: the lines and polygons that meet at each.
#pragma once

#include <vector>

#include "Map/Level.h"

namespace talus {

struct Junction {
    std::vector<Index> lines;
    std::vector<Index> polygons;
};

/// Returns one Junction per point, by point index.
std::vector<Junction> find_junctions(const Level& level);

}  // namespace talus
