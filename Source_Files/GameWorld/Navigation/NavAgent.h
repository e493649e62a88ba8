// Where one kind of body can stand and step. Path finding and walking share these tests, so they agree.
#pragma once

#include "GameWorld/Movement/Footing.h"
#include "GameWorld/State/Spot.h"
#include "Map/Level.h"

namespace talus {

struct NavAgent {
    Units radius = 204;
    Units height = 819;
    Units max_ledge_delta = 341;
    Units deepest_drop = 341;
    Fixed grip = fixed_one;
    /// The agent flies or floats, so no floor is too steep for it.
    bool is_airborne = false;
    bool opens_doors = true;
    bool avoids_harmful_floors = false;

    friend bool operator==(const NavAgent&, const NavAgent&) = default;
};

inline bool has_footing(const Level& level, const Polygon& polygon, FinePoint p, const NavAgent& agent) {
    return polygon.floor.surface.is_level() || agent.is_airborne || !level.slope_settings.gravity ||
           can_stand_on(polygon.floor.surface.gradient_at(p), traction_in(level, polygon, agent.grip));
}

/// A platform's displacement from where it is now, for testing another of its positions.
struct PlatformOffset {
    Fine floor = 0;
    Fine ceiling = 0;
};

/// Whether the step and the opening between two polygons allow a crossing at a point of their line.
bool can_cross(const Polygon& near, const Polygon& far, FinePoint at, const NavAgent& agent,
               PlatformOffset near_offset = {}, PlatformOffset far_offset = {});

enum class WalkBlocker : std::uint8_t { nothing, wall, step, pinch, steepness };

struct WalkResult {
    WalkBlocker blocker = WalkBlocker::nothing;
    /// The last polygon reached, and the one that could not be entered if the move is blocked.
    Index polygon = none;
    Index beyond = none;
    /// The sum of the steps in the floor, not counting slopes.
    Fine steps = 0;
    /// The floor's height at the end, if the move is not blocked.
    Fine floor = 0;
};

/// Traces a short, straight move of a body's centre. A body without headroom may move anywhere that is no lower,
/// and one on a floor that is too steep may move down it.
WalkResult trace_walk(const Level& level, const NavAgent& agent, const Spot& from, FinePoint to);

/// `trace_walk`, with a fast path for a move that stays in one polygon and ends on a walkable point.
inline WalkResult try_walk(const Level& level, const NavAgent& agent, const Spot& from, FinePoint to) {
    const Polygon& home = level.polygons[from.polygon];
    if (convex_contains(home.corners, to_units(to))) {
        const Fine floor = home.floor.surface.height_at(to);
        if (home.is_level() || (home.ceiling.surface.height_at(to) - floor >= to_fine(agent.height) &&
                                has_footing(level, home, to, agent)))
            return {.polygon = from.polygon, .floor = floor};
    }
    return trace_walk(level, agent, from, to);
}

}  // namespace talus
