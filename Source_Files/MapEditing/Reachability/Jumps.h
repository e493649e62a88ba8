// Where the player lands after running or sliding off a ledge or a crest.
#pragma once

#include <vector>

#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {

/// The nodes that the player flies over from a link; a slower jump could land on any of them. `speed` is along the
/// ground, in WU per tick. A gliding player (sliding, or on ice) takes off along the slope; a runner, level.
std::vector<Index> jump_landings(const HeightSampler& sampler, const WalkGraph& graph, Index from,
                                 const WalkLink& link, double speed, bool is_gliding);

}  // namespace talus
