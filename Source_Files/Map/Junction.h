#pragma once

#include <vector>

#include "Map/Level.h"

namespace talus {

/// What meets at a point.
struct Junction {
    std::vector<Index> lines;
    std::vector<Index> polygons;
};

/// One for each of the level's points.
std::vector<Junction> find_junctions(const Level& level);

}  // namespace talus
