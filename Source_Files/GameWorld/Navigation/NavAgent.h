// Where one kind of body can stand and step. Planning and walking both ask here, so they agree.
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
    /// It flies or floats, so no floor is too steep for it.
    bool is_airborne = false;
    bool opens_doors = true;
    bool avoids_harmful_floors = false;

    friend bool operator==(const NavAgent&, const NavAgent&) = default;
};

inline bool has_footing(const Level& level, const Polygon& polygon, FinePoint p, const NavAgent& agent) {
    return polygon.floor.surface.is_level() || agent.is_airborne || !level.slope_settings.gravity ||
           can_stand_on(polygon.floor.surface.gradient_at(p), traction_in(level, polygon, agent.grip));
}

/// How far a platform is imagined to have moved.
struct PlatformOffset {
    Fine floor = 0;
    Fine ceiling = 0;
};

/// Whether the step and the opening between two polygons allow a crossing at a point of their line.
bool can_cross(const Polygon& near, const Polygon& far, FinePoint at, const NavAgent& agent,
               PlatformOffset near_shift = {}, PlatformOffset far_shift = {});

enum class WalkBlocker : std::uint8_t { nothing, wall, step, pinch, steepness };

struct WalkResult {
    WalkBlocker blocker = WalkBlocker::nothing;
    /// Where it ends; or, if it is hindered, the last polygon that it is in and the one that it could not enter.
    Index polygon = none;
    Index beyond = none;
    /// The sum of the real steps in the floor. The rest of any change in height is slope.
    Fine steps = 0;
    /// Under its end, if it is not hindered.
    Fine floor = 0;
};

/// Tries a short, straight move of a body's centre. One that is in a pinch may go anywhere that is no tighter, and
/// one on a floor that is too steep may go down it.
WalkResult trace_walk(const Level& level, const NavAgent& agent, const Spot& from, FinePoint to);

/// The same, and quick for most strides: those that stay in one polygon, and end where there is room to stand.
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
