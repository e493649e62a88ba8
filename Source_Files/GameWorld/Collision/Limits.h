// The distances that collision is built on.
#pragma once

#include "Core/Units.h"

namespace talus {

/// How far a body's centre stays from walls, and how far from its edge a step lifts and a ledge holds it.
constexpr Units wall_clearance = 256;
/// The farthest that a body glides in a tick (3/16 WU). Only the end of a move is tested, so it must not leap a
/// wall.
constexpr Fine max_move_per_tick = to_fine(192);
/// The highest step that the player climbs.
constexpr Units max_step_height = 341;
/// Where a slope meets another surface within this much (1/64 WU), the seam is not felt at all.
constexpr Fine seam_tolerance = fine_per_world / 64;

}  // namespace talus
