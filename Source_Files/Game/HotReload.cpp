#include "Game/HotReload.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <map>
#include <tuple>
#include <utility>

#include "Game/Saves/Resume.h"
#include "GameWorld/Serialization/Snapshot.h"
#include "Map/PolygonTree.h"

namespace talus {
namespace {

/// A polygon's corners, sorted, since map editors may start an outline at any corner.
using Corners = std::vector<Point>;

Corners corners_of(const Polygon& polygon, Point shift = {}) {
    Corners corners = polygon.corners;
    for (Point& corner : corners) corner = corner + shift;
    std::sort(corners.begin(), corners.end());
    return corners;
}

/// The offset by which most polygons have moved, or zero if no majority agrees.
Point shift_between(const Level& before, const Level& after) {
    std::map<Corners, std::array<std::vector<Point>, 2>> places_by_shape;
    for (const int side : {0, 1}) {
        for (const Polygon& polygon : (side == 0 ? before : after).polygons) {
            const Point place = bounds_of(polygon.corners).low;
            places_by_shape[corners_of(polygon, Point{} - place)][side].push_back(place);
        }
    }
    std::map<Point, int> votes{{Point{}, 0}};
    for (auto& [shape, places] : places_by_shape) {
        if (places[0].size() != places[1].size()) continue;
        for (std::vector<Point>& list : places) std::sort(list.begin(), list.end());
        for (Index i = 0; i < count_of(places[0]); ++i) ++votes[places[1][i] - places[0][i]];
    }
    const auto most =
        std::ranges::max_element(votes, [](const auto& a, const auto& b) { return a.second < b.second; });
    return 2 * most->second > count_of(before.polygons) ? most->first : Point{};
}

std::vector<Corners> neighbours_of(const Level& level, const Polygon& polygon, Point shift = {}) {
    std::vector<Corners> neighbours;
    for (const Edge& edge : polygon.edges) {
        if (edge.neighbour != none) neighbours.push_back(corners_of(level.polygons[edge.neighbour], shift));
    }
    std::sort(neighbours.begin(), neighbours.end());
    return neighbours;
}

/// Overlapping polygons can share corners, so neighbours and heights break ties.
Index best_matching_polygon(const Level& before, Index polygon, Point shift, const Level& after,
                            const std::vector<Index>& candidates) {
    if (candidates.size() <= 1) return candidates.empty() ? none : candidates.front();
    const Polygon& old = before.polygons[polygon];
    const auto mismatch = [&](Index index) {
        const Polygon& other = after.polygons[index];
        return std::tuple(corners_of(other) != corners_of(old, shift),
                          neighbours_of(after, other) != neighbours_of(before, old, shift),
                          std::abs(other.floor.flat_height - old.floor.flat_height), index != polygon);
    };
    return *std::ranges::min_element(candidates, [&](Index a, Index b) { return mismatch(a) < mismatch(b); });
}

bool have_same_timing(const Motion& a, const Motion& b) {
    const auto key = [](const Motion& motion) {
        return std::tie(motion.surface, motion.rules.trigger, motion.rules.mode, motion.rules.source,
                        motion.key_ticks, motion.targets.front().polygon);
    };
    return key(a) == key(b);
}

void copy_state(const World& old, World& world) {
    // The slopes decide which motions exist, so motions are matched one by one below.
    restore_state(world, snapshot_of(old, "motions"), "motions");
    world.motions.clear();
    start_motions(world);
    for (Index i = 0; i < count_of(world.motions); ++i) {
        world.motions[i].wave_ticks = world.ticks_in_level;
        for (Index j = 0; j < count_of(old.motions); ++j) {
            if (have_same_timing(world.level.motions[i], old.level.motions[j])) world.motions[i] = old.motions[j];
        }
    }
    pose_motions(world);
    snap_to_floors(world);
}

}  // namespace

std::vector<std::string> hot_reload_paths(const Scenario& scenario) {
    std::vector<std::string> paths = scenario.slopes_paths();
    paths.push_back(scenario.map().path());
    return paths;
}

std::vector<Index> matching_polygons(const Level& before, const Level& after) {
    const Point shift = shift_between(before, after);
    std::map<Corners, std::vector<Index>> by_corners;
    for (Index i = 0; i < count_of(after.polygons); ++i) by_corners[corners_of(after.polygons[i])].push_back(i);
    std::vector<Index> matches;
    matches.reserve(before.polygons.size());
    for (Index i = 0; i < count_of(before.polygons); ++i)
        matches.push_back(
            best_matching_polygon(before, i, shift, after, by_corners[corners_of(before.polygons[i], shift)]));
    return matches;
}

Spot matching_spot(const Level& before, const Spot& spot, const Level& after) {
    const Point shift = shift_between(before, after);
    FinePoint position = spot.position + to_fine(shift);
    Index polygon =
        best_matching_polygon(before, spot.polygon, shift, after, PolygonTree(after).at(after, to_units(position)));
    if (polygon == none) {
        const auto distance_rank = [&](const Polygon& other) {
            const Point way = centre_of(other.corners) - to_units(position);
            return std::pair(other.detached || other.headroom_at(fine_centre_of(other.corners)) <= 0,
                             dot(way, way));
        };
        const auto nearest = std::ranges::min_element(after.polygons, [&](const Polygon& a, const Polygon& b) {
            return distance_rank(a) < distance_rank(b);
        });
        polygon = static_cast<Index>(nearest - after.polygons.begin());
        position = fine_centre_of(nearest->corners);
    }
    const Fine clearance = spot.z - before.polygons[spot.polygon].floor.surface.height_at(spot.position);
    return {polygon, position, after.polygons[polygon].floor.surface.height_at(position) + clearance};
}

GameState transfer_progress(const GameState& old, GameState fresh) {
    assert(old.world.players.size() == fresh.world.players.size());
    if (old.data().checksum == fresh.data().checksum) {
        try {
            GameState same = fresh;
            copy_state(old.world, same.world);
            same.mapped = old.mapped;
            return same;
        } catch (const FormatError&) {
            // The state no longer fits: a platform may be beyond its travel, say. The level restarts.
            fresh.world.events.clear();
        }
    }
    World& world = fresh.world;
    world.ticks = old.world.ticks;
    for (Index i = 0; i < count_of(world.players); ++i) {
        const Player& player = old.world.players[i];
        const Spot spot = matching_spot(old.world.level, player.spot(), world.level);
        if (player.is_alive()) restore_persistent_state(world, player.persistent_state(), i);
        world.players[i].brought = player.brought;
        place_player(world,
                     {.polygon = spot.polygon, .position = spot.position, .yaw = player.yaw, .pitch = player.pitch},
                     world.players[i]);
    }
    const std::vector<Index> matches = matching_polygons(old.world.level, world.level);
    for (Index i = 0; i < count_of(old.mapped); ++i) {
        if (old.mapped[i] && matches[i] != none) fresh.mapped[matches[i]] = true;
    }
    return fresh;
}

GameState reload_level(const GameState& old, bool without_slopes, Warnings& warnings) {
    GameOptions options = options_for_level(old.level_number, old.options);
    options.scenario.without_slopes = without_slopes;
    return transfer_progress(old, load_game(options, warnings));
}

}  // namespace talus
