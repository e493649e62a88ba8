// Which motions nothing can start.
#pragma once

#include <vector>

#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// The motions whose trigger never fires, in order of number, if the player gets to just the polygons marked.
/// It follows switches, terminals, trigger polygons, tags, lights and chains of platforms. Every key is at hand,
/// a switch can be shot from any polygon that is joined to its own, and a terminal with no text may set any tag.
std::vector<Index> idle_motions(const HeightSampler& sampler, const ScenarioSettings& settings,
                                const std::vector<bool>& is_reached);

}  // namespace talus
