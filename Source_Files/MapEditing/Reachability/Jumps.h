#pragma once

#include <vector>

#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {

/// The footholds that the player passes over in leaps from a link, each of which a slower leap would land on.
/// There are none unless it is at a ledge or a crest.
/// `speed` is along the ground. A glider, who is sliding or on ice, flies on along the slope; a runner flies level.
std::vector<Index> landings_from(const HeightSampler& sampler, const WalkGraph& footholds, Index from,
                                 const Link& link, double speed, bool is_gliding);

}  // namespace talus
