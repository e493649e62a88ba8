// Scenery, effects and corpses.
#pragma once

#include "GameWorld/State/Objects.h"
#include "Map/Level.h"

namespace talus {

/// A new thing with the next id. It is grounded if its spot is on the floor.
GameObject make_object(World& world, Index type, ShapeId shape, const Spot& spot, Angle facing);
inline Fine floor_under(const Level& level, const Spot& spot) {
    return level.polygons[spot.polygon].floor.surface.height_at(spot.position);
}
/// The spot on the floor, at `position` in `polygon`.
inline Spot spot_on_floor(const Level& level, Index polygon, FinePoint position) {
    return {polygon, position, floor_under(level, {polygon, position})};
}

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
