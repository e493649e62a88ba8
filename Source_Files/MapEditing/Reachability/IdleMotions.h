// Finds the motions that nothing can start.
#pragma once

#include <vector>

#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// The sorted motions whose trigger never fires, if the player reaches only the marked polygons. It follows
/// switches, terminals, trigger polygons, tags, lights and chains of platforms. It assumes that the player has
/// every key, can shoot a switch from any connected polygon, and can set any tag at a terminal with no text.
std::vector<Index> idle_motions(const HeightSampler& sampler, const ScenarioSettings& settings,
                                const std::vector<bool>& is_reached);

}  // namespace talus
