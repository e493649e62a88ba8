// Scenery, effects and corpses.
#pragma once

#include "GameWorld/Objects/Animation.h"

namespace talus {

/// A new object with the next id. It is grounded if its spot is on the floor.
GameObject make_object(World& world, Index type, ShapeId shape, const Spot& spot, Angle facing);
inline Fine floor_under(const Level& level, const Spot& spot) {
    return level.polygons[spot.polygon].floor.surface.height_at(spot.position);
}
inline Spot spot_on_floor(const Level& level, Index polygon, FinePoint position) {
    return {polygon, position, floor_under(level, {polygon, position})};
}

/// The spot of a map object. Editors leave objects outside their polygons and below their floors; this corrects
/// both.
Spot spot_of(const Level& level, const MapObject& object);

// Both ignore a type that does not exist.
void add_scenery(World& world, Index type, const Spot& spot, Angle facing);
void add_effect(World& world, Index type, const Spot& spot, Angle facing = 0);

/// Removes the oldest corpses if the limits are exceeded.
void add_corpse(World& world, const Corpse& corpse);
void break_scenery(World& world, Index scenery);

/// Keeps scenery, corpses and items on moving floors. Call it after the floors have moved.
void carry_props(World& world);
void advance_props(World& world);

}  // namespace talus
