// The parts of a polygon in which a body cannot stand, with its surfaces as they are now.
#pragma once

#include <vector>

#include "MapEditing/Geometry/Winding.h"

namespace talus {

/// The standard player's.
constexpr Units player_height = 819;

/// Where a body with this grip slides. The player's is `level.slope_settings.grip_of(0)`.
std::vector<Winding> steep_parts(const Level& level, Index polygon, Fixed grip);

/// Where floor and ceiling are less than `height` apart. With a height of 1, that is what is solid.
std::vector<Winding> low_headroom_parts(const Polygon& polygon, Units height = player_height);

}  // namespace talus
