#include "MapEditing/Ramps/Regressions.h"

#include <algorithm>
#include <map>
#include <utility>

#include "GameWorld/Collision/LineWalk.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"
#include "MapEditing/Ramps/WalkComparison.h"

namespace talus {
namespace {

/// Floors that miss each other by no more than this (1/16 WU) all along a line look as if they should meet.
constexpr Fine max_near_miss = fine_per_world / 16;

bool leaves_a_seam(const Level& level, Index index) {
    const Polygon& polygon = level.polygons[index];
    return std::ranges::any_of(polygon.edges, [&](const Edge& edge) {
        if (!is_portal(level, edge)) return false;
        // Treads are planes and fans, so the floors are farthest apart at an end of the line.
        Fine miss = 0;
        for (const Index point : level.lines[edge.line].points) {
            miss = std::max(miss,
                            std::abs(polygon.floor.surface.height_at(level.points[point]) -
                                     level.polygons[edge.neighbour].floor.surface.height_at(level.points[point])));
        }
        return miss > seam_tolerance && miss <= max_near_miss;
    });
}

/// At a place on a portal: whether the player fits through, can step forward, and can step back.
std::array<bool, 3> passability(const Polygon& near, const Polygon& far, FinePoint place) {
    const Fine ours = near.floor.surface.height_at(place);
    const Fine theirs = far.floor.surface.height_at(place);
    const Fine lintel =
        std::min(near.ceiling.surface.height_at(place),
                 far.type == PolygonType::platform ? to_fine(max_records) : far.ceiling.surface.height_at(place));
    const bool has_room = lintel - std::max(ours, theirs) >= to_fine(player_height);
    return {has_room, has_room && theirs - ours <= to_fine(max_step_height),
            has_room && ours - theirs <= to_fine(max_step_height)};
}

bool closes_a_portal(const Level& before, const Level& after, Index index) {
    const Polygon& polygon = before.polygons[index];
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        const Edge& edge = polygon.edges[i];
        if (!is_portal(before, edge)) continue;
        const FinePoint middle = edge_of(polygon.corners, i).point_at(1, 2);
        const std::array was = passability(polygon, before.polygons[edge.neighbour], middle);
        const std::array is = passability(after.polygons[index], after.polygons[edge.neighbour], middle);
        if (!std::equal(was.begin(), was.end(), is.begin(),
                        [](bool open_before, bool open_now) { return open_now || !open_before; }))
            return true;
    }
    return false;
}

/// For each polygon within `trial_radius` of `polygons`, a box round the part of it that is so near.
std::map<Index, Box> trial_zones(const Level& level, std::span<const Index> polygons) {
    std::map<Index, Box> zones;
    for (const Index index : polygons) {
        const Box zone = bounds_of(level.polygons[index].corners).expanded_by(trial_radius);
        for (const Point corner : level.polygons[index].corners) {
            for (const Index near : polygons_within(level, index, corner, trial_radius)) {
                Box& known = zones.try_emplace(near, zone).first->second;
                known = known.merged_with(zone);
            }
        }
    }
    return zones;
}

/// The tread nearest to a place, if any is within `radius`.
std::optional<Index> nearest_tread(const Level& level, std::span<const Index> treads, const Waypoint& place,
                                   Units radius) {
    std::optional<std::pair<Fine, Index>> nearest;
    for (const Index index : polygons_within(level, place.polygon, to_units(place.position), radius)) {
        if (std::ranges::count(treads, index) == 0) continue;
        if (index == place.polygon) return index;
        const Outline corners = level.polygons[index].corners;
        for (Index i = 0; i < count_of(corners); ++i) {
            const std::pair found{
                length_of(edge_of(corners, i).nearest_to(to_units(place.position)) - place.position), index};
            nearest = std::min(nearest.value_or(found), found);
        }
    }
    return nearest ? std::optional(nearest->second) : std::nullopt;
}

/// A jump gets its height from every tread on the way, so this returns all of them.
std::vector<Index> treads_under_lost_jumps(WalkComparison& comparison, const Level& stairs,
                                           std::span<const Index> treads) {
    std::vector<Index> found;
    constexpr int samples = 32;
    for (const Index tread : treads) {
        const std::optional<TrialWalk> jump = comparison.find_lost_jump(tread);
        for (int i = 0; jump && i <= samples; ++i) {
            const FinePoint start = jump->start.position;
            const Index crossed =
                traverse(stairs, tread, start, start + scaled(jump->goal.position - start, i, samples)).polygon;
            if (std::ranges::count(treads, crossed) > 0) found.push_back(crossed);
        }
    }
    return found;
}

}  // namespace

RegressionFinder::RegressionFinder(const Level& stairs, const Physics& physics)
    : stairs_(stairs), physics_(physics), tried_(stairs.polygons) {}

std::vector<Index> RegressionFinder::treads_to_keep_flat(std::span<const Index> treads, const Level& ramps) {
    std::vector<Index> to_flatten;
    for (const Index tread : treads) {
        if (leaves_a_seam(ramps, tread) || closes_a_portal(stairs_, ramps, tread)) to_flatten.push_back(tread);
    }
    if (!to_flatten.empty()) return to_flatten;

    std::vector<Index> suspects = std::exchange(failed_, {});
    for (Index i = 0; i < count_of(tried_); ++i) {
        const Polygon& now = ramps.polygons[i];
        if (now.floor.surface != tried_[i].floor.surface || now.ceiling.surface != tried_[i].ceiling.surface)
            suspects.push_back(i);
    }
    tried_ = ramps.polygons;

    WalkComparison comparison(stairs_, ramps, physics_);
    for (const auto& [polygon, zone] : trial_zones(ramps, suspects)) {
        for (Index edge = 0; edge < count_of(ramps.polygons[polygon].edges); ++edge) {
            const Segment line = edge_of(ramps.polygons[polygon].corners, edge);
            if (ramps.polygons[polygon].edges[edge].neighbour == none || !zone.intersects(bounds_of(line)))
                continue;
            const std::optional<Waypoint> stop = comparison.find_lost_crossing(polygon, edge, zone);
            if (!stop) continue;
            // A player who has been turned aside may stop far from the cause.
            std::optional<Index> tread = nearest_tread(ramps, treads, *stop, trial_radius);
            if (!tread)
                tread = nearest_tread(ramps, treads, {polygon, line.point_at(1, 2)},
                                      length_of(line.direction()) + 4 * trial_radius);
            if (!tread) continue;
            to_flatten.push_back(*tread);
            failed_.push_back(polygon);
        }
    }
    return to_flatten.empty() ? treads_under_lost_jumps(comparison, stairs_, treads) : to_flatten;
}

}  // namespace talus
