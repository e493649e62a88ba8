#pragma once

#include "GameWorld/State/SmallVector.h"
#include "GameWorld/World/Actors.h"

namespace talus {

/// The actors that can block or be crushed in a polygon: players, even dead ones, and the solid monsters that
/// were in it at the start of the tick.
inline SmallVector<Cylinder> occupants_of(const World& world, Index polygon) {
    SmallVector<Cylinder> found;
    for (Index i = 0; i < count_of(world.players); ++i) {
        if (world.players[i].polygon != polygon) continue;
        found.push_back(cylinder_of(world, Actor::player(i)));
        found.back().height = to_fine(to_units(height_of(world, world.players[i])));
    }
    world.bodies.for_each_monster_in(polygon, [&](Actor monster) {
        if (is_solid(world, monster)) found.push_back(cylinder_of(world, monster));
    });
    return found;
}

}  // namespace talus
