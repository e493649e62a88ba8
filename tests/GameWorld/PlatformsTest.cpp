// Doors and lifts in motion. The platform in cell n of a row is platform n - 1.
#include <gtest/gtest.h>

#include "Map/PlatformSetup.h"
#include "Support/Walker.h"
#include "Support/WorldEdits.h"

namespace talus::test {
namespace {

using enum PlatformFlag;
using Flags = std::initializer_list<PlatformFlag>;

Platform platform_of(Flags flags, Platform platform = {.speed_per_tick = 64, .pause_ticks = 10}) {
    for (const PlatformFlag flag : flags) platform.flags |= bit_of(flag);
    return platform;
}

/// A platform that travels from 0 to 1024 in 16 ticks.
Platform lift(Flags flags = {}) {
    return platform_of(
        flags,
        {.flags = bit_of(moves_floor), .speed_per_tick = 64, .pause_ticks = 10, .lowest = 0, .highest = 1024});
}

Platform door(Flags flags = {}) {
    Platform platform =
        platform_of({moves_ceiling, extends_floor_to_ceiling, is_door, is_player_controllable, stops_at_first_end});
    platform.pause_ticks = 60;
    return platform_of(flags, platform);
}

Level level_of(const std::vector<Cell>& cells, const std::vector<Platform>& platforms, const Site& site = {}) {
    Level level = build_level(site, cells);
    level.platforms = platforms;
    for (Index i = 0; i < count_of(platforms); ++i) {
        level.platforms[i].polygon = i + 1;
        level.polygons[i + 1].type = PolygonType::platform;
        level.polygons[i + 1].parameter = i;
    }
    for (Line& line : level.lines) {
        line.follows_platform = !line.solid;
        for (Index& side : line.sides) {
            if (line.solid || side != none) continue;
            side = count_of(level.sides);
            level.sides.push_back({.kind = SideKind::split});
        }
    }
    for (Index i = 0; i < count_of(level.polygons); ++i) rebuild_polygon_edges(level, i);
    initialize_platforms(level);
    return level;
}

/// Cells 1 WU long and 2 WU high from u = 0, between two rooms.
Walker row_of(const std::vector<Platform>& platforms, double start = -1) {
    const double end = count_of(platforms);
    std::vector<Cell> cells{{-4, 0, level_at(0), level_at(2)}};
    for (int u = 0; u < count_of(platforms); ++u) cells.push_back({1.0 * u, u + 1.0, level_at(0), level_at(2)});
    cells.push_back({end, end + 4, level_at(0), level_at(2)});
    return {{}, level_of(cells, platforms), {start, 0}};
}

const Polygon& after(int ticks, Walker& walker) {
    walker.run(std::to_string(ticks) + " -");
    return walker.world.level.polygons[1];
}

Units floor_after(int ticks, Walker& walker) {
    return to_units(after(ticks, walker).floor.surface.height_at(Point{}));
}

Units ceiling_after(int ticks, Walker& walker) {
    return to_units(after(ticks, walker).ceiling.surface.height_at(Point{}));
}

TEST(Platforms, ALiftMovesAtItsSpeedAndPausesAtEachEnd) {
    Walker walker = row_of({lift({starts_active})});
    EXPECT_EQ(floor_after(1, walker), 64);
    EXPECT_EQ(floor_after(15, walker), 1024);
    EXPECT_EQ(floor_after(9, walker), 1024);
    EXPECT_EQ(floor_after(1, walker), 960);
    EXPECT_EQ(floor_after(15 + 10, walker), 64);
}

TEST(Platforms, FlagsSetWhereItStopsAndHowItSetsOff) {
    const auto height = [](Flags flags, int ticks) {
        Walker walker = row_of({lift(flags)});
        switch_platform(walker.world, 0, true);
        return floor_after(ticks, walker);
    };
    EXPECT_EQ(height({stops_at_each_end}, 30), 1024);
    EXPECT_EQ(height({stops_at_first_end}, 30), 1024 - 5 * 64);
    EXPECT_EQ(height({stops_at_first_end}, 60), 0);
    EXPECT_EQ(height({stops_at_first_end, starts_extended}, 60), 1024);
    EXPECT_EQ(height({pauses_before_starting}, 10), 64);
    EXPECT_EQ(height({pauses_before_starting, starts_active}, 1), 64);
    EXPECT_EQ(height({retracts_slowly}, 4), 256);
    EXPECT_EQ(height({retracts_slowly, starts_extended}, 4), 1024 - 64);
}

TEST(Platforms, StoppedMidwayItResumesTheSameWayAndSwitchesOnceATick) {
    Walker walker = row_of({lift({starts_active})});
    walker.run("4 -");
    EXPECT_TRUE(switch_platform(walker.world, 0, false));
    EXPECT_FALSE(switch_platform(walker.world, 0, true));
    EXPECT_EQ(floor_after(20, walker), 256);
    EXPECT_TRUE(switch_platform(walker.world, 0, true));
    EXPECT_EQ(floor_after(1, walker), 320);
}

TEST(Platforms, SomeRunOnceAndSomeCannotBeStopped) {
    Walker walker =
        row_of({lift({starts_active, runs_once, stops_at_each_end}), lift({starts_active, cannot_be_stopped})});
    walker.run("20 -");
    EXPECT_FALSE(switch_platform(walker.world, 0, true));
    EXPECT_FALSE(switch_platform(walker.world, 1, false));
}

TEST(Platforms, LightsFollowStartingAndStopping) {
    Walker walker = row_of({lift({starts_active, stops_at_each_end, activates_light, deactivates_light})});
    walker.run("17 -");
    EXPECT_FALSE(walker.world.lights[0].is_on());
    switch_platform(walker.world, 0, true);
    EXPECT_TRUE(walker.world.lights[0].is_on());
}

TEST(Platforms, NeighboursAreStartedAndStopped) {
    // Whether the neighbour runs just after the first starts, and after it has stopped at its far end.
    const auto neighbour = [](PlatformFlag flag, Flags its_flags) {
        Walker walker = row_of({lift({flag, stops_at_each_end}), lift(its_flags)});
        switch_platform(walker.world, 0, true);
        const bool at_start = walker.world.platforms[1].is_active;
        walker.run("16 -");
        return std::pair(at_start, walker.world.platforms[1].is_active);
    };
    EXPECT_EQ(neighbour(starts_neighbours_on_starting, {}), std::pair(true, true));
    EXPECT_EQ(neighbour(starts_neighbours_on_stopping, {}), std::pair(false, true));
    EXPECT_EQ(neighbour(starts_neighbours_at_each_end, {}), std::pair(false, true));
    EXPECT_EQ(neighbour(stops_neighbours_on_starting, {starts_active, cannot_be_stopped}), std::pair(false, false));
    EXPECT_EQ(neighbour(stops_neighbours_on_stopping, {starts_active}), std::pair(true, false));
}

TEST(Platforms, ANeighbourMaySpareItsStarter) {
    for (const bool spares : {false, true}) {
        Platform second = lift({stops_at_each_end, starts_neighbours_on_stopping});
        if (spares) second.flags |= bit_of(does_not_activate_parent);
        Walker walker = row_of({lift({starts_active, stops_at_each_end, starts_neighbours_on_stopping}), second});
        walker.run("35 -");
        EXPECT_EQ(walker.world.platforms[0].is_active, !spares);
    }
}

TEST(Platforms, ABodyBlocksReversesOrIsCrushed) {
    // The last step that leaves more than the player's 819 is the 19th.
    constexpr Units lowest = 2048 - 19 * 64;
    Walker blocked = row_of({door({starts_active})}, 0.5);
    EXPECT_EQ(ceiling_after(40, blocked), lowest);
    EXPECT_EQ(blocked.now().player.vitals.health, 150);

    Walker reversed = row_of({door({starts_active, reverses_when_blocked})}, 0.5);
    EXPECT_EQ(ceiling_after(21, reversed), lowest + 64);

    Walker crushed = row_of({door({starts_active, crushes})}, 0.5);
    const int health = crushed.run("20 -").back().player.vitals.health;
    EXPECT_GE(health, 150 - 39);
    EXPECT_LE(health, 150 - 30);
    EXPECT_EQ(ceiling_after(40, crushed), 256 + 64);
    EXPECT_FALSE(crushed.now().player.is_alive());
}

TEST(Platforms, ARiderStaysExactlyOnTheFloorUpAndDown) {
    for (const Site& site : sites()) {
        for (const double grade : {0.0, 0.25}) {
            SCOPED_TRACE(testing::Message() << site << " grade " << grade);
            const Level level = level_of({{-4, 0}, {0, 2, ramp(grade)}}, {lift({is_player_controllable})}, site);
            Walker walker(site, level, {1, 0});
            const double start = walker.now().z;
            double highest = start;
            for (const Step& step : walker.run("42 -")) {
                ASSERT_EQ(step.z, step.floor);
                highest = std::max(highest, step.z);
            }
            EXPECT_EQ(highest, start + 1);
            EXPECT_EQ(walker.now().z, start);
        }
    }
}

TEST(Platforms, EnteringStartsOnlyALiftThatPlayersOperate) {
    for (const Platform& platform : {lift(), lift({is_monster_controllable}), door()}) {
        Walker walker = row_of({platform}, 0.5);
        walker.run("5 -");
        EXPECT_FALSE(walker.world.platforms[0].has_run);
    }
}

TEST(Platforms, ADoorIsOpenedWalkedThroughAndShutsAgain) {
    for (const Site& site : sites()) {
        for (const double grade : {0.0, 0.25, -0.25}) {
            for (const PlatformFlag kind : {moves_ceiling, moves_floor}) {
                SCOPED_TRACE(testing::Message()
                             << site << " grade " << grade << " split " << (kind == moves_floor));
                // A split door has level leaves, between the ramps.
                const double rise = kind == moves_floor ? 0 : grade;
                const std::vector<Cell> cells{{-4, 0, ramp(grade), level_at(2)},
                                              {0, 1, ramp(rise), level_at(2)},
                                              {1, 5, ramp(grade, rise - grade), level_at(2.25)}};
                Walker walker(site, level_of(cells, {door({starts_extended, kind})}, site), {-1, 0});
                EXPECT_LT(walker.run("60 forward").back().u, 0);
                EXPECT_GT(walker.run("1 action; 30 -; 40 forward").back().u, 1.25);
                const Polygon& shut = after(100, walker);
                for (const Point corner : shut.corners) EXPECT_LE(shut.headroom_at(to_fine(corner)), 0);
                EXPECT_FALSE(walker.world.platforms[0].is_active);
                EXPECT_GT(walker.run("90 backward").back().u, 1);
            }
        }
    }
}

TEST(Platforms, TheActionKeyReversesADoorOrEndsItsWait) {
    const auto ceiling = [](Flags flags, std::string_view script) {
        Walker walker = row_of({platform_of(flags, door({starts_extended}))});
        walker.run(script);
        return ceiling_after(1, walker);
    };
    EXPECT_EQ(ceiling({reverses_when_blocked}, "1 action; 9 -; 1 action"), 9 * 64);
    EXPECT_EQ(ceiling({reverses_when_blocked}, "11 action"), 11 * 64);
    EXPECT_EQ(ceiling({}, "1 action; 9 -; 1 action"), 11 * 64);
    EXPECT_EQ(ceiling({}, "1 action; 40 -; 1 action"), 2048 - 64);
    EXPECT_EQ(ceiling({cannot_be_stopped}, "1 action; 40 -; 1 action"), 2048);
    EXPECT_EQ(ceiling({runs_once}, "1 action; 200 -; 1 action"), 0);
}

TEST(Platforms, ADoorIgnoresThoseTooFarOffOrWithoutTheRightToIt) {
    const auto opens = [](const Platform& platform, double start, Index key = none) {
        Walker walker = row_of({platform}, start);
        editable_constants(walker.world).settings.platforms[0].key_item = key;
        walker.run("1 action");
        return walker.world.platforms[0].is_active;
    };
    // The shut door's middle is 0.4 WU below the player's, which counts double: 3² - 0.8² = 2.89².
    EXPECT_TRUE(opens(door({starts_extended}), -2.85));
    EXPECT_FALSE(opens(door({starts_extended}), -2.95));
    EXPECT_FALSE(opens(door({starts_extended}), -1, 24));
    EXPECT_FALSE(opens(platform_of({moves_ceiling, is_door}), -1));
    EXPECT_FALSE(opens(lift({is_player_controllable}), -1));
}

TEST(Platforms, ASlopedLiftRaisedToTheCeilingStopsWhereItTouches) {
    const Platform rising = platform_of({moves_floor, extends_floor_to_ceiling, starts_active, stops_at_each_end});
    Walker walker({}, level_of({{-4, 0}, {0, 1, ramp(0.5), level_at(2)}}, {rising}), {-1, 0});
    EXPECT_EQ(floor_after(60, walker), 1536);
    EXPECT_EQ(after(1, walker).headroom_at(world_to_fine({1, 0})), 0);
}

}  // namespace
}  // namespace talus::test
