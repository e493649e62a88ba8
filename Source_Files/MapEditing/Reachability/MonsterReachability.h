// Where monsters will go, by the planner that they use and the level's `pathing`.
#pragma once

#include <span>
#include <vector>

#include "Files/Physics/Physics.h"
#include "GameWorld/Navigation/NavAgent.h"
#include "GameWorld/State/Waypoint.h"

namespace talus {

/// Marks the polygons to which a traveller has a route from any of some places.
std::vector<bool> polygons_open_to(const Level& level, const NavAgent& agent, std::span<const Waypoint> starts);

/// Marks those to which any of the level's walking monsters has one from where it is placed. Those that fly or
/// float are left out, since no floor bars them. Empty if the level has no walker.
std::vector<bool> monster_reachability(const Level& level, const Physics& physics);

}  // namespace talus
