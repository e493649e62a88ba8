// The doors and lifts of real maps.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Support/RealWorld.h"

namespace talus::test {
namespace {

using enum PlatformFlag;

TEST(RealMechanisms, EveryPlatformStaysInItsTravelAndReachesItsOtherEnd) {
    REQUIRE_REAL_DATA();
    for (const auto& row : read_table(real_file("levels.tsv"))) {
        World world = real_world(row);
        const std::vector<PlatformState> at_start = world.platforms;
        for (Index i = 0; i < count_of(world.platforms); ++i) {
            const Platform& rules = world.level.platforms[i];
            SCOPED_TRACE(row.at(2) + ", polygon " + std::to_string(rules.polygon));
            const Polygon& polygon = world.level.polygons[rules.polygon];
            const auto within = [&](PlatformFlag moves, const FloorOrCeiling& cap, TravelRange travel) {
                const auto [low, high] = std::minmax(travel.low, travel.high);
                return !rules.has(moves) || (cap.current_flat_height() >= low && cap.current_flat_height() <= high);
            };
            world.platforms = at_start;
            switch_platform(world, i, true);
            const bool extends = world.platforms[i].is_extending;
            for (int ticks = 0; ticks < 100000 && world.platforms[i].is_extending == extends; ++ticks) {
                advance_platform(world, i, crush);
                ASSERT_TRUE(within(moves_floor, polygon.floor, rules.floor) &&
                            within(moves_ceiling, polygon.ceiling, rules.ceiling));
            }
            const bool moves = rules.has(moves_floor) || rules.has(moves_ceiling);
            if (!moves || rules.speed_per_tick <= 0) continue;
            EXPECT_NE(world.platforms[i].is_extending, extends);
        }
    }
}

/// Empty unless, with the door open, a player fits straight through from that edge to a room beyond.
std::optional<PlayerStart> approach_to(const Level& level, const Platform& door, Index edge) {
    const Polygon& polygon = level.polygons[door.polygon];
    const Units floor = door.has(moves_floor) ? door.floor.low : polygon.floor.flat_height;
    const Units ceiling = door.has(moves_ceiling) ? door.ceiling.high : polygon.ceiling.flat_height;
    for (const Index i : {edge, (edge + 2) % 4}) {
        if (polygon.edges[i].neighbour == none || !level.lines[polygon.edges[i].line].follows_platform)
            return std::nullopt;
        const Polygon& room = level.polygons[polygon.edges[i].neighbour];
        if (room.type == PolygonType::platform || std::abs(room.floor.flat_height - floor) > 256 ||
            std::min(ceiling, room.ceiling.flat_height) - std::max(floor, room.floor.flat_height) < 850 ||
            length_of(edge_of(polygon.corners, i).direction()) < 600)
            return std::nullopt;
    }
    const FinePoint from = edge_of(polygon.corners, edge).point_at(1, 2);
    const FinePoint way = edge_of(polygon.corners, (edge + 2) % 4).point_at(1, 2) - from;
    const PlayerStart start{.polygon = polygon.edges[edge].neighbour,
                            .position = from - scaled(way, to_fine(350), length_of(way)),
                            .yaw = from_degrees(std::atan2(way.y, way.x) * 180 / std::numbers::pi)};
    if (!contains(level.polygons[start.polygon].corners, to_units(start.position))) return std::nullopt;
    return start;
}

bool is_walked_through(World world, Index door, const PlayerStart& start, Index beyond) {
    world.players = {spawn_player(world, start)};
    const auto hold = [&](PlayerInput input) { tick(world, {&input, 1}); };
    hold(PlayerInput{}.hold(ActionFlag::action));
    for (int i = 0; i < 3000 && world.platforms[door].is_active && extension_of(world.level, door) > fixed_one / 2;
         ++i)
        hold({});
    for (int i = 0; i < 900 && world.players[0].polygon != beyond; ++i)
        hold(PlayerInput{}.hold(ActionFlag::forward));
    return world.players[0].polygon == beyond;
}

TEST(RealMechanisms, ShutDoorsOpenByTheActionKeyAndAreWalkedThrough) {
    REQUIRE_REAL_DATA();
    int walked = 0;
    for (const auto& row : read_table(real_file("levels.tsv"))) {
        const World world = real_world(row);
        for (Index i = 0; i < count_of(world.platforms); ++i) {
            const Platform& door = world.level.platforms[i];
            const Polygon& polygon = world.level.polygons[door.polygon];
            if (!door.has(is_door) || !door.has(is_player_controllable) || !door.has(starts_extended) ||
                door.has(starts_active) || count_of(polygon.edges) != 4)
                continue;
            for (Index edge = 0; edge < 4; ++edge) {
                const std::optional<PlayerStart> start = approach_to(world.level, door, edge);
                if (!start) continue;
                EXPECT_TRUE(is_walked_through(world, i, *start, polygon.edges[(edge + 2) % 4].neighbour))
                    << row.at(2) << ", polygon " << door.polygon;
                ++walked;
                break;
            }
        }
    }
    EXPECT_GT(walked, 50);
}

}  // namespace
}  // namespace talus::test
