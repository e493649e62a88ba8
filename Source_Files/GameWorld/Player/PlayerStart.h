#pragma once

#include "Map/Level.h"

namespace talus {

/// Where a player comes into the level.
struct PlayerStart {
    Index polygon = none;
    FinePoint position;
    /// Above the floor.
    Fine height = 0;
    FineAngle yaw = 0;
    FineAngle pitch = 0;
};

/// The level's first player start, or the middle of its first polygon with room to stand if it has none.
PlayerStart default_start(const Level& level);

}  // namespace talus
