#pragma once

#include <vector>

#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {

/// In square WU.
constexpr double least_open_area = 4;

/// Marks the footholds from which the player can walk over at least that area with room to spare: clear of steep
/// floor, low ceilings, high steps and the ends of lines. Elsewhere a lattice may show a way that a body cannot
/// take.
std::vector<bool> open_ground(const HeightSampler& sampler, const WalkGraph& footholds);

}  // namespace talus
