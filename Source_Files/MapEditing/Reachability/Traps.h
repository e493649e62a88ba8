// Places that the player can get into, and then neither leave nor die in.
#pragma once

#include <vector>

#include "MapEditing/Reachability/IslandGraph.h"

namespace talus {

/// `reach` is the expedition's. Its graph shows the large traps. A bot then tries the small places where a slide or
/// a fall can end, which finds traps that the graph misses, and clears places that the graph takes for traps.
std::vector<Trap> find_traps(const IslandGraph& expedition, const Reachability& reach, const Physics& physics,
                             const ScenarioSettings& settings);

}  // namespace talus
