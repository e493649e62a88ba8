// Plays the motions and waves of a slopes file.
#pragma once

#include <cstdint>

#include "Core/Units.h"

namespace talus {

struct World;

struct MotionState {
    /// Ticks from the rest pose, with 16 bits of fraction.
    std::int64_t progress = 0;
    /// 1 toward the last key, -1 toward the rest pose.
    int heading = -1;
    /// A loop that has been set going.
    bool is_looping = false;
    /// Backing away from something in its path, to try again from the far end.
    bool is_retreating = false;
    /// The waves' clock. It falls behind the world's while they are blocked, and then catches up.
    std::int64_t wave_ticks = 0;
};

/// Gives each motion its first state, in its rest pose.
void start_motions(World& world);
/// Shapes the surfaces as the motions' states have them.
void pose_motions(World& world);
void advance_motion(World& world, Index motion);

/// For a player who has just come onto a polygon.
void trigger_motions_in(World& world, Index polygon, Index from);
/// Returns whether any motion has the tag.
bool switch_motions(World& world, int tag, bool on);

}  // namespace talus
