// Finds the wide, easy floor on which the walk graph can be trusted.
#pragma once

#include <vector>

#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {

/// In square WU.
constexpr double min_open_area = 4;

/// Marks the nodes in areas of at least `min_open_area` that are clear of steep floor, low ceilings, high steps and
/// the ends of lines. Elsewhere the graph may have links that a real body cannot take.
std::vector<bool> open_floor_nodes(const HeightSampler& sampler, const WalkGraph& graph);

}  // namespace talus
