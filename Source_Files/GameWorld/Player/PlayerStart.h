#pragma once

#include "Map/Level.h"

namespace talus {

/// Where a player enters the level.
struct PlayerStart {
    Index polygon = none;
    FinePoint position;
    /// The height above the floor.
    Fine height = 0;
    FineAngle yaw = 0;
    FineAngle pitch = 0;
};

/// The map's player starts, given out in turn by player number. With none, the centre of the first polygon with
/// room to stand.
PlayerStart default_start(const Level& level, Index player = 0);

}  // namespace talus
