// Collision between actors.
#pragma once

#include "GameWorld/World/Actors.h"

namespace talus {

/// The solid actors that may be within `reach` of a 2D segment, in rank order. Overlapping rooms are included.
std::vector<Cylinder> actors_near(const World& world, FinePoint from, FinePoint to, Fine reach);

/// The first actor that `mover` would approach and overlap by going to `to`, or nobody. Moving apart is never
/// blocked.
Actor blocking_actor(const World& world, const Cylinder& mover, const Spot& to);
/// Tests one actor that blocked a similar move, to save a search.
bool is_still_blocking(const World& world, const Cylinder& other, const Cylinder& mover, const Spot& to);
/// The highest top of an actor under a body's feet, if there is one.
std::optional<Fine> actor_top_under(const World& world, const Cylinder& body);

}  // namespace talus
