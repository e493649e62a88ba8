// The parts of a polygon in which a body cannot stand, with its surfaces as they are now.
#pragma once

#include <vector>

#include "MapEditing/Geometry/Winding.h"

namespace talus {

constexpr Units player_height = 819;

/// The parts where a body with this grip slides. The player's is `SlopeSettings::grip_of(0)`.
std::vector<Winding> steep_parts(const Level& level, Index polygon, Fixed grip);

/// The parts with less headroom than `height`. A height of 1 gives the solid parts.
std::vector<Winding> low_headroom_parts(const Polygon& polygon, Units height = player_height);

}  // namespace talus
