// Where monsters can go, by the game's navigation graph and the level's `pathing`.
#pragma once

#include <span>
#include <vector>

#include "Files/Physics/Physics.h"
#include "GameWorld/Navigation/NavAgent.h"
#include "GameWorld/State/Waypoint.h"

namespace talus {

/// Marks the polygons to which the agent has a path from any of `starts`.
std::vector<bool> polygons_reachable_by(const Level& level, const NavAgent& agent,
                                        std::span<const Waypoint> starts);

/// Marks the polygons that any placed monster can walk to. Empty if every monster flies or floats.
std::vector<bool> monster_reachability(const Level& level, const Physics& physics);

}  // namespace talus
