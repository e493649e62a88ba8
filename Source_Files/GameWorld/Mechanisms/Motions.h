// Floors, ceilings and media surfaces that change shape: motions, waves and overrides.
#pragma once

#include "GameWorld/Mechanisms/Platforms.h"

namespace talus {

/// Creates the state of each motion, in its rest pose.
void start_motions(World& world);
/// Poses every motion's surfaces to match its state.
void pose_motions(World& world);
void advance_motion(World& world, Index motion, CrushFunction crush);

/// Starts the motions that a player triggers by entering `polygon`.
void trigger_motions_in(World& world, Index polygon, Index from);
/// Returns whether any motion has the tag.
bool switch_motions(World& world, int tag, bool on);

/// Gives a surface a new shape, and carries the players on it. Other objects follow in the next tick.
void reshape_surface(World& world, const SurfaceOverride& shape);

}  // namespace talus
