// Following a route: past doors, lifts, liquids and other bodies.
#pragma once

#include "GameWorld/Monsters/Monster.h"

namespace talus {

enum class Headway : std::uint8_t {
    made,
    /// It is right to stand still: for a door, or at a brink, or face to face with its enemy.
    waiting,
    /// The route is no good from here.
    lost,
    /// There is no route left.
    arrived,
};

Headway follow_route(World& world, Index monster);

}  // namespace talus
