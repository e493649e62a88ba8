// Mission goals, which must be met before a level's exits work.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// A failed rescue also counts as finished.
bool is_mission_finished(const World& world);

enum class MissionState { unfinished, finished, failed };
MissionState mission_of(const World& world);

/// In Marathon 1 a polygon is explored by looking at it.
void explore_by_sight(World& world);

}  // namespace talus
