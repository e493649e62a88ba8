// Following a route: past doors, lifts, liquids and other bodies.
#pragma once

#include "GameWorld/State/Monster.h"

namespace talus {

enum class FollowResult : std::uint8_t {
    made,
    /// It is right to stand still: for a door, or at a brink, or face to face with its enemy.
    waiting,
    /// The route is no good from here.
    lost,
    /// There is no route left.
    arrived,
};

FollowResult follow_path(World& world, Index monster);

}  // namespace talus
