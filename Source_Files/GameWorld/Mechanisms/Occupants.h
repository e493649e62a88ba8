#pragma once

#include "GameWorld/Simulation.h"
#include "GameWorld/State/SmallVector.h"

namespace talus {

/// Those whose centres were in a polygon when the tick began, and who would stop a door or be crushed by it. A dead
/// player does.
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
