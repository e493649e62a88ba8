// Walks a simulated player across lines, to compare a level's ramps with its stairs.
#pragma once

#include <optional>
#include <vector>

#include "GameWorld/State/Waypoint.h"

namespace talus {

struct Level;
struct World;

struct TrialWalk {
    Waypoint start;
    /// Waypoints before the goal. The player gets as near to each as the walls allow.
    std::vector<FinePoint> turns;
    Waypoint goal;
    bool runs = false;
};

/// A straight walk out of a polygon through one of its edges, `along` of the way along it, that starts `offset`
/// before that place and ends `offset` past it. Nothing if either end is off the map.
std::optional<TrialWalk> walk_across(const Level& level, Index polygon, Index edge, Fixed along, FinePoint offset);

/// From the centre of a polygon to that of a neighbour, by way of a place on their line.
TrialWalk walk_between_centres(const Level& level, Index polygon, Index edge, Fixed along);

/// Whether a player has room to stand at `place`, clear of walls and high steps.
bool can_stand_at(const World& world, const Waypoint& place);

/// Whether a player who stands at `place` can move by `step` with nothing in the way.
bool can_step(const World& world, const Waypoint& place, FinePoint step);

/// Whether a player who starts at rest gets to the goal. Only the player moves: triggers and platforms do not run.
/// The world's players are replaced by that one.
bool can_walk(World& world, const TrialWalk& walk);

}  // namespace talus
