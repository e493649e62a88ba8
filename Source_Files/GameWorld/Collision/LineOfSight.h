// What stands between two spots. Marathon judges that in plan alone; here a surface that is not level counts too.
#pragma once

#include "GameWorld/State/Spot.h"
#include "Map/Level.h"

namespace talus {

/// Which lines are in the way.
enum class SightBlocker : std::uint8_t {
    opaque,
    solid,
    /// Those that stop every shot: solid, with no see-through texture.
    walls
};

/// In plan: whether a straight path gets from one to the other, and not to some other room in the same place.
bool has_2d_line_of_sight(const Level& level, const Spot& from, const Spot& to, SightBlocker barrier);
/// The same, and no slope is in the way. Level floors and ceilings hide nothing, whatever their heights.
bool has_line_of_sight(const Level& level, const Spot& from, const Spot& to, SightBlocker barrier);
/// Whether two spots that are near on the map are near in the level.
bool are_connected(const Level& level, const Spot& from, const Spot& to);

}  // namespace talus
