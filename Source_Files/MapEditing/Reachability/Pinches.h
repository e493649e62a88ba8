#pragma once

#include <vector>

#include "MapEditing/Reachability/Reachability.h"

namespace talus {

/// A low place that a slope makes between two that the player could stand in, with no way round it nearby.
struct Pinch {
    /// In order of number.
    std::vector<Index> polygons;
    /// The tightest point of the best way through.
    Index polygon = none;
    WorldPoint place;
    /// In WU; negative where the floor goes through the ceiling.
    double headroom = 0;
};

/// Those that the player gets to. A wedge that leads nowhere is none, nor is a door that opens far enough. Where
/// floor and ceiling meet, that is a wall, and counts only if the player never gets to its other side.
std::vector<Pinch> pinches_of(const Level& level, PlayerMetrics explorer, const Reachability& reach);

}  // namespace talus
