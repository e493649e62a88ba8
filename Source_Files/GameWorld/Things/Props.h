// Scenery, effects and corpses.
#pragma once

#include "GameWorld/Things/Things.h"

namespace talus {

/// A new thing with the next id. It is grounded if its spot is on the floor.
Thing make_thing(World& world, Index type, ShapeId shape, const Spot& spot, Angle facing);
Fine floor_under(const Level& level, const Spot& spot);
/// The spot on the floor, at `position` in `polygon`.
Spot spot_on_floor(const Level& level, Index polygon, FinePoint position);

// These do nothing for a type that does not exist.
void add_scenery(World& world, Index type, const Spot& spot, Angle facing);
void add_effect(World& world, Index type, const Spot& spot, Angle facing = 0);

/// The oldest make room for it.
void add_corpse(World& world, const Corpse& corpse);
void break_scenery(World& world, Index scenery);

/// Keeps what is on a moving floor on it. Call it after the floors have moved.
void carry_props(World& world);
void advance_props(World& world);

}  // namespace talus
