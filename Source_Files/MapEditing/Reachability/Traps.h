// Finds the traps of a level.
#pragma once

#include <vector>

#include "MapEditing/Reachability/IslandGraph.h"

namespace talus {

/// `reach` must come from `island_graph`, whose dead ends are the large traps. A bot then tries the small places
/// where a slide or a fall can end, to find traps that the graph misses and to clear false ones.
std::vector<Trap> find_traps(const IslandGraph& island_graph, const Reachability& reach, const Physics& physics,
                             const ScenarioSettings& settings);

}  // namespace talus
