// The parts of a polygon in which a body cannot stand, with its surfaces as they are now.
#pragma once

#include <vector>

#include "Survey/Pieces.h"

namespace talus {

/// The standard player's.
constexpr Units player_height = 819;

/// Where a body with this grip slides. The player's is `level.slope_rules.grip_of(0)`.
std::vector<Piece> steep_parts(const Level& level, Index polygon, Fixed grip);

/// Where floor and ceiling are less than `height` apart. With a height of 1, that is what is solid.
std::vector<Piece> pinched_parts(const Polygon& polygon, Units height = player_height);

}  // namespace talus
