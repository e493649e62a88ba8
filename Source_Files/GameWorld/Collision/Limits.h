// Distances that collision is built on.
#pragma once

#include "Core/Units.h"

namespace talus {

/// How far a body's centre stays from walls, and how far from its edge a step or ledge supports it.
constexpr Units wall_clearance = 256;
/// 3/16 WU. Only the end of a move is tested, so a longer move could skip through a wall.
constexpr Fine max_move_per_tick = to_fine(192);
/// The highest step that the player climbs.
constexpr Units max_step_height = 341;
/// A height difference of up to 1/64 WU between a slope and its neighbour is a seam, not a step.
constexpr Fine seam_tolerance = fine_per_world / 64;

}  // namespace talus
