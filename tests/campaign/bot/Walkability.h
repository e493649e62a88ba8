// Where a player can walk, judged from the level alone.
#pragma once

#include <optional>

#include "GameWorld/Simulation.h"

namespace talus::bot {

constexpr Fine wu(double length) {
    return world_to_fine(length);
}

inline Waypoint whereabouts(const World& world) {
    return {world.players[0].polygon, world.players[0].position};
}

/// Doors, lifts and moving slopes are taken as they stand, or in the best place that waiting or the action key
/// could bring them to.
enum class MoverTiming : std::uint8_t { now, in_time };

struct WalkTrace {
    bool is_open = true;
    /// Where it ends; or, if it is shut, the last polygon that it is in and the one that it could not enter.
    Index polygon = none;
    Index beyond = none;
    /// The deepest.
    Fine drop = 0;
    /// Whether that could be different at another time.
    bool can_change = false;
};

/// Of a body's centre, along a straight line.
WalkTrace passage(const World& world, const Waypoint& from, FinePoint to, MoverTiming when);

bool can_move(const Polygon& polygon);
/// Whether its floor is changing shape, and so may be gentler later.
bool heaves(const World& world, Index polygon);
Fine floor_at(const World& world, const Waypoint& place);
/// 0 where it is dry.
Fine depth_at(const World& world, const Waypoint& place);
bool is_harmful(const World& world, const Waypoint& place);
/// Too steep to stand on, and not deep enough to swim over.
bool is_steep(const World& world, const Waypoint& place);
/// Friction times grip.
Fixed hold_at(const World& world, Index polygon);

/// A straight walk that does no harm, and can be taken back.
bool is_plain_walk(const World& world, const Waypoint& from, FinePoint to);

struct Clearance {
    /// The nearest point of a wall, a high step or a piece of scenery that is within half a world unit.
    std::optional<FinePoint> wall;
    Fine distance = wu(0.5);
    /// A drop or a harmful floor is as near.
    bool is_exposed = false;
};

/// What can move is not counted.
Clearance elbowroom_at(const World& world, const Waypoint& place);

}  // namespace talus::bot
