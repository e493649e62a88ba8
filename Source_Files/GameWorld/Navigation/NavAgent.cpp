#include "GameWorld/Navigation/NavAgent.h"

#include <algorithm>
#include <cassert>
#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

/// Paths need the agent's full height. Walking allows this much less, for rounding and curves.
constexpr Fine walk_tolerance = 8 * fine_per_unit;

Fine needed_headroom(const Polygon& polygon, const NavAgent& agent) {
    return to_fine(agent.height) - (polygon.is_level() ? 0 : walk_tolerance);
}

}  // namespace

bool can_cross(const Polygon& near, const Polygon& far, FinePoint at, const NavAgent& agent,
               PlatformOffset near_offset, PlatformOffset far_offset) {
    const Fine near_floor = near.floor.surface.height_at(at);
    const Fine far_floor = far.floor.surface.height_at(at);
    const Fine step =
        step_height(near.floor, far.floor, far_floor - near_floor) + far_offset.floor - near_offset.floor;
    const Fine sill = std::max(near_floor + near_offset.floor, far_floor + far_offset.floor);
    const Fine lintel = std::min(near.ceiling.surface.height_at(at) + near_offset.ceiling,
                                 far.ceiling.surface.height_at(at) + far_offset.ceiling);
    return step <= to_fine(agent.max_ledge_delta) && -step <= to_fine(agent.deepest_drop) &&
           lintel - sill >= to_fine(agent.height);
}

WalkResult trace_walk(const Level& level, const NavAgent& agent, const Spot& from, FinePoint to) {
    assert(is_index_of(from.polygon, level.polygons));
    WalkResult result;
    const auto can_leave = [&](Index polygon, Index edge) {
        if (edge == none) return true;
        const Polygon& here = level.polygons[polygon];
        const Index neighbour = here.edges[edge].neighbour;
        if (neighbour == none || level.lines[here.edges[edge].line].solid) {
            result = {WalkBlocker::wall, polygon, neighbour};
            return false;
        }

        const Polygon& far = level.polygons[neighbour];
        const FinePoint at =
            from.position +
            scaled(to - from.position, crossing_of(edge_of(here.corners, edge), from.position, to), whole_segment);
        NavAgent lenient = agent;
        if (here.is_sloped() || far.is_sloped()) {
            lenient.height -= to_units(walk_tolerance);
            lenient.max_ledge_delta += to_units(walk_tolerance);
            lenient.deepest_drop += to_units(walk_tolerance);
        }
        if (!can_cross(here, far, at, lenient)) {
            result = {WalkBlocker::step, polygon, neighbour};
            return false;
        }
        result.steps += step_between(here.floor, far.floor, at);
        return true;
    };
    result.polygon = walk_line(level, from.polygon, from.position, to, can_leave).polygon;
    if (result.blocker != WalkBlocker::nothing) return result;
    const Polygon& arrival = level.polygons[result.polygon];
    result.floor = arrival.floor.surface.height_at(to);
    const Fine headroom = arrival.ceiling.surface.height_at(to) - result.floor;
    if (headroom < needed_headroom(arrival, agent) &&
        headroom < level.polygons[from.polygon].headroom_at(from.position))
        return {WalkBlocker::pinch, from.polygon, result.polygon};
    const Polygon& home = level.polygons[from.polygon];
    const auto is_coming_down = [&] {
        return !has_footing(level, home, from.position, agent) &&
               result.floor < home.floor.surface.height_at(from.position);
    };
    if (!has_footing(level, arrival, to, agent) && !is_coming_down())
        return {WalkBlocker::steepness, from.polygon, result.polygon};
    return result;
}

}  // namespace talus
