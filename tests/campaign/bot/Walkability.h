// Queries for where a player can walk. They ignore monsters.
#pragma once

#include <optional>

#include "GameWorld/Simulation.h"

namespace talus::bot {

constexpr Fine wu(double length) {
    return world_to_fine(length);
}

inline Waypoint player_waypoint(const World& world) {
    return {world.players[0].polygon, world.players[0].position};
}

/// Whether doors, lifts and moving slopes count where they are now, or at the best position that waiting or the
/// action key could give.
enum class MoverTiming : std::uint8_t { now, eventually };

struct WalkTrace {
    bool is_open = true;
    /// The polygon where the walk ends. If it is blocked, `beyond` is the polygon that it could not enter.
    Index polygon = none;
    Index beyond = none;
    /// The deepest drop along the walk.
    Fine drop = 0;
    /// Whether the result could be different at another time.
    bool can_change = false;
};

/// Traces the centre of a player along a straight line.
WalkTrace trace_walk(const World& world, const Waypoint& from, FinePoint to, MoverTiming when);

bool can_move(const Polygon& polygon);
/// Whether the polygon's floor is changing shape, and so may be gentler later.
bool is_floor_moving(const World& world, Index polygon);
Fine floor_at(const World& world, const Waypoint& place);
/// Depth of the liquid at `place`; 0 where it is dry.
Fine depth_at(const World& world, const Waypoint& place);
bool is_harmful(const World& world, const Waypoint& place);
/// Whether the floor is too steep to stand on, and the liquid too shallow to swim in.
bool is_steep(const World& world, const Waypoint& place);
/// The floor's friction times the player's grip.
Fixed traction_at(const World& world, Index polygon);

/// Whether a straight walk is harmless and reversible: no drop, slide or damage.
bool is_safe_walk(const World& world, const Waypoint& from, FinePoint to);

struct Clearance {
    /// The nearest point of a wall, a high step or solid scenery within 0.5 WU.
    std::optional<FinePoint> wall;
    Fine distance = wu(0.5);
    /// Whether a drop or a damaging floor is within 0.5 WU.
    bool is_exposed = false;
};

/// The clearance around `place`. Platforms and moving slopes do not count as walls.
Clearance clearance_at(const World& world, const Waypoint& place);

}  // namespace talus::bot
