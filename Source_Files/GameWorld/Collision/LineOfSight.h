// Line of sight. Marathon tests it in 2D only; here sloped floors and ceilings block it too.
#pragma once

#include "GameWorld/State/Spot.h"
#include "Map/Level.h"

namespace talus {

/// The kind of line that blocks a test.
enum class SightBlocker : std::uint8_t {
    opaque,
    solid,
    /// Solid lines with no transparent texture, which stop every projectile.
    walls
};

/// Whether an unblocked 2D path leads to `to` itself, rather than to another room that overlaps it.
bool has_2d_line_of_sight(const Level& level, const Spot& from, const Spot& to, SightBlocker blocker);
/// Also tests slopes. Level floors and ceilings hide nothing, whatever their heights.
bool has_line_of_sight(const Level& level, const Spot& from, const Spot& to, SightBlocker blocker);
/// Whether two nearby spots are in the same space, rather than in overlapping rooms.
bool are_connected(const Level& level, const Spot& from, const Spot& to);

}  // namespace talus
