// How bodies stop each other, and shots.
#pragma once

#include <optional>
#include <vector>
#include "GameWorld/State/Actor.h"

namespace talus {

struct World;

/// The solid bodies that may come within `reach` of a straight path on the map, in overlapping space too.
std::vector<Cylinder> actors_near(const World& world, FinePoint from, FinePoint to, Fine reach);

/// The first body that `mover` would come closer to and overlap, by going to `to`; or nobody. Bodies can always
/// part.
Actor blocking_actor(const World& world, const Cylinder& mover, const Spot& to);
/// For a body that has just been in the way of another move. Where this holds, no search is needed.
bool is_still_blocking(const World& world, const Cylinder& other, const Cylinder& mover, const Spot& to);
/// The highest top under a body's feet, if it is over any other.
std::optional<Fine> actor_top_under(const World& world, const Cylinder& body);

}  // namespace talus
