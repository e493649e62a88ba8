// Finds pinches: passages where a slope leaves too little headroom for the player.
#pragma once

#include <vector>

#include "MapEditing/Reachability/Reachability.h"

namespace talus {

/// A low place between two that the player could stand in, with no way round it nearby.
struct Pinch {
    std::vector<Index> polygons;
    /// The tightest point of the best way through.
    Index polygon = none;
    WorldPoint place;
    /// In WU; negative where the floor goes through the ceiling.
    double headroom = 0;
};

/// The pinches that the player reaches. Dead-end wedges, and doors that open far enough, do not count. Where floor
/// and ceiling meet, it counts only if the player cannot reach the other side some other way.
std::vector<Pinch> find_pinches(const Level& level, PlayerMetrics metrics, const Reachability& reach);

}  // namespace talus
