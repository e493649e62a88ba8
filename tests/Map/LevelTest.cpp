// LevelBuilder, PolygonTree and platform setup.
#include <gtest/gtest.h>

#include "Core/Random.h"
#include "Map/LevelBuilder.h"
#include "Map/PlatformSetup.h"
#include "Map/PolygonTree.h"

namespace talus {
namespace {

using enum PlatformFlag;
using Ends = std::pair<Units, Units>;

Surface plane(double sx, double sy, double b) {
    return Surface(Polynomial({sx, sy, b}));
}

/// Builds a row of 1 WU square rooms along +x, with these floors and ceilings.
Level row_of(const std::vector<std::pair<Surface, Surface>>& rooms) {
    LevelBuilder builder({});
    int x = 0;
    for (const auto& [floor, ceiling] : rooms) {
        builder.add({.corners = {{x, 0}, {x + 1024, 0}, {x + 1024, 1024}, {x, 1024}},
                     .floor = {floor},
                     .ceiling = {ceiling}},
                    std::vector<WallStyle>(4));
        x += 1024;
    }
    return std::move(builder).finish();
}

/// The platform is drawn from 100 to 1000, between a room from -200 to 800 and one from 300 to 1500.
Level with_platform(std::initializer_list<PlatformFlag> flags, Platform platform = {},
                    const Surface& east_floor = Surface(300)) {
    Level level =
        row_of({{Surface(-200), Surface(800)}, {Surface(100), Surface(1000)}, {east_floor, Surface(1500)}});
    platform.polygon = 1;
    for (const PlatformFlag flag : flags) platform.flags |= bit_of(flag);
    level.platforms = {platform};
    for (Line& line : level.lines) line.follows_platform = !line.solid;
    initialize_platforms(level);
    return level;
}

Ends floor_travel(const Level& level) {
    return {level.platforms[0].floor.low, level.platforms[0].floor.high};
}

Ends ceiling_travel(const Level& level) {
    return {level.platforms[0].ceiling.low, level.platforms[0].ceiling.high};
}

TEST(LevelBuilder, NeighboursShareTheirPointsAndOneOpenLine) {
    const Level level = row_of({{Surface(0), Surface(2048)}, {Surface(0), Surface(2048)}});
    EXPECT_EQ(count_of(level.points), 6);
    EXPECT_EQ(count_of(level.lines), 7);
    EXPECT_EQ(count_of(level.sides), 6);
    EXPECT_EQ(level.polygons[0].edges[1].neighbour, 1);
    EXPECT_EQ(level.polygons[1].edges[3].neighbour, 0);
    for (const Line& line : level.lines) EXPECT_EQ(line.solid, line.polygons[1] == none);
    EXPECT_EQ(count_sloped_polygons(level), 0);
}

TEST(LevelBuilder, FlatHeightsAreTheWorstCaseRoundedToTheSafeSide) {
    const Level level = row_of({{plane(0.3, 0, 0), plane(0, -0.2, 2)},
                                {plane(0, 0.25, -1), plane(0, 0.5, 1)},
                                {plane(0, 2, 0), Surface(1024)}});
    EXPECT_EQ(level.polygons[0].floor.flat_height, 308);     // 307.2
    EXPECT_EQ(level.polygons[0].ceiling.flat_height, 1843);  // 1843.2
    EXPECT_EQ(level.polygons[1].floor.flat_height, -768);
    EXPECT_EQ(level.polygons[1].ceiling.flat_height, 1024);
    EXPECT_EQ(level.polygons[2].ceiling.flat_height, 2048);  // A ceiling is never below its floor.
}

TEST(LevelBuilder, SidesCoverTheStepsOfBothTheSlopedAndTheFlatLevel) {
    // The ramp meets the first room with no step, but flattened it stands half a WU higher.
    const Level level =
        row_of({{Surface(0), Surface(2048)}, {plane(0.5, 0, -0.5), Surface(2048)}, {Surface(1024), Surface(1536)}});
    EXPECT_EQ(level.sides.at(level.polygons[0].edges[1].side).kind, SideKind::low);
    EXPECT_EQ(level.sides.at(level.polygons[1].edges[1].side).kind, SideKind::split);
    EXPECT_EQ(level.polygons[2].edges[3].side, none);
}

TEST(PolygonTree, FindsWhatAScanFinds) {
    Random random{3};
    const auto draw = [&](int limit) { return static_cast<int>(random.up_to(limit)); };
    for (const int count : {0, 1, 2, 7, 300}) {
        Level level;
        for (int i = 0; i < count; ++i) {
            const Point at{draw(60), draw(60)};
            level.polygons.push_back(
                {.detached = i % 10 == 9,
                 .corners = {at, at + Point{1 + draw(30), 0}, at + Point{draw(9), 1 + draw(30)}}});
        }
        const PolygonTree tree(level);
        for (int i = 0; i < 300; ++i) {
            const Point p{draw(90), draw(90)};
            const Box box{p, p + Point{draw(9), draw(9)}};
            std::vector<Index> holding;
            std::vector<Index> meeting;
            for (Index n = 0; n < count; ++n) {
                const Polygon& polygon = level.polygons[n];
                if (!polygon.detached && contains(polygon.corners, p)) holding.push_back(n);
                if (!polygon.detached && bounds_of(polygon.corners).intersects(box)) meeting.push_back(n);
            }
            ASSERT_EQ(tree.at(level, p), holding);
            ASSERT_EQ(tree.near(box), meeting);
        }
    }
}

TEST(PlatformSetup, AutomaticTravelSpansTheNeighbours) {
    EXPECT_EQ(floor_travel(with_platform({moves_floor})), Ends(-200, 300));
    EXPECT_EQ(ceiling_travel(with_platform({moves_floor})), Ends(1000, 1000));
    EXPECT_EQ(ceiling_travel(with_platform({moves_ceiling})), Ends(800, 1500));
    EXPECT_EQ(floor_travel(with_platform({moves_floor, extends_floor_to_ceiling})), Ends(-200, 1000));
    EXPECT_EQ(ceiling_travel(with_platform({moves_ceiling, extends_floor_to_ceiling})), Ends(100, 1500));
}

TEST(PlatformSetup, ItsOwnHeightReplacesOneEnd) {
    EXPECT_EQ(floor_travel(with_platform({moves_floor, uses_native_heights})), Ends(-200, 100));
    EXPECT_EQ(floor_travel(with_platform({moves_floor, uses_native_heights, extends_floor_to_ceiling})),
              Ends(100, 1000));
    EXPECT_EQ(ceiling_travel(with_platform({moves_ceiling, uses_native_heights})), Ends(1000, 1500));
    EXPECT_EQ(ceiling_travel(with_platform({moves_ceiling, uses_native_heights, extends_floor_to_ceiling})),
              Ends(100, 1000));
}

TEST(PlatformSetup, StoredEndsOverrideAndASplitDoorMeetsMidway) {
    EXPECT_EQ(floor_travel(with_platform({moves_floor}, {.highest = 0})), Ends(-200, 0));
    const Level split = with_platform({moves_floor, moves_ceiling}, {.lowest = 500});
    EXPECT_EQ(floor_travel(split), Ends(500, 1000));
    EXPECT_EQ(ceiling_travel(split), Ends(1000, 1500));
}

TEST(PlatformSetup, AShutDoorIsSolidAndPlacingItAgainChangesNothing) {
    Level level = with_platform({moves_ceiling, extends_floor_to_ceiling, starts_extended});
    initialize_platforms(level);
    EXPECT_EQ(ceiling_travel(level), Ends(100, 1500));
    EXPECT_EQ(level.polygons[1].headroom_at({}), 0);
    EXPECT_FALSE(level.polygons[1].is_sloped());
    const Index line = level.polygons[1].edges[1].line;
    EXPECT_TRUE(level.lines[line].solid);
    EXPECT_FALSE(level.lines[line].transparent);
    EXPECT_FALSE(with_platform({moves_ceiling, extends_floor_to_ceiling}).lines[line].solid);
}

TEST(PlatformSetup, ADoorOverARampGoesOnUntilItsWholeGapIsShut) {
    Level level =
        row_of({{Surface(0), Surface(2048)}, {plane(0.5, 0, -0.5), Surface(2048)}, {Surface(512), Surface(2048)}});
    level.platforms = {
        {.polygon = 1,
         .flags = bit_of(moves_ceiling) | bit_of(extends_floor_to_ceiling) | bit_of(starts_extended)}};
    initialize_platforms(level);
    EXPECT_EQ(ceiling_travel(level), Ends(0, 2048));
    EXPECT_LE(level.polygons[1].headroom_at(world_to_fine({1, 0.5})), 0);
}

/// Builds a flat map's platform from 0 to 2048, in merged form if `merged`, and then gives it a slope.
Level shaped_later(std::initializer_list<PlatformFlag> flags, bool merged, FloorOrCeiling Polygon::*cap,
                   const Surface& surface) {
    Level level = row_of(std::vector(3, std::pair(Surface(0), Surface(2048))));
    level.platforms = {{.polygon = 1}};
    for (const PlatformFlag flag : flags) level.platforms[0].flags |= bit_of(flag);
    initialize_platforms(level);
    Polygon& polygon = level.polygons[1];
    level.platforms[0].is_merged = merged;
    if (merged) {
        for (FloorOrCeiling* moved : {&polygon.floor, &polygon.ceiling})
            *moved = {moved->surface, moved->current_flat_height()};
    }
    (polygon.*cap).surface = surface;
    (polygon.*cap).is_shaped = true;
    initialize_platforms(level);
    return level;
}

TEST(PlatformSetup, ALiftStopsWhereItTouchesWhateverItsFlatHeights) {
    for (const bool merged : {false, true}) {
        EXPECT_EQ(floor_travel(shaped_later({moves_floor, extends_floor_to_ceiling}, merged, &Polygon::floor,
                                            plane(0.5, 0, -0.5))),
                  Ends(0, 1536));
        const Level raised = shaped_later({moves_floor, extends_floor_to_ceiling, starts_extended}, merged,
                                          &Polygon::ceiling, plane(-0.5, 0, 2.5));
        EXPECT_EQ(floor_travel(raised), Ends(0, 1536));
        EXPECT_EQ(raised.polygons[1].headroom_at(world_to_fine({2, 0})), 0);
    }
}

TEST(PlatformSetup, AShutDoorWithASlopedEdgeOpensMergedOrNot) {
    for (const bool merged : {false, true}) {
        for (const PlatformFlag flag : {is_door, uses_native_heights}) {
            const Level level = shaped_later({moves_ceiling, extends_floor_to_ceiling, starts_extended, flag},
                                             merged, &Polygon::ceiling, plane(-0.25, 0, 0.25));
            EXPECT_EQ(level.platforms[0].ceiling.low, level.polygons[1].ceiling.current_flat_height());
            EXPECT_GE(level.platforms[0].ceiling.high - level.platforms[0].ceiling.low, 2048);
        }
    }
}

TEST(PlatformSetup, ADoorShutsOverADipMergedOrNot) {
    for (const bool merged : {false, true}) {
        const Level level = shaped_later({moves_ceiling, extends_floor_to_ceiling, starts_extended}, merged,
                                         &Polygon::floor, plane(-0.5, 0, 0.5));
        EXPECT_EQ(ceiling_travel(level), Ends(-512, 2048));
        EXPECT_EQ(level.polygons[1].headroom_at(world_to_fine({2, 0})), 0);
    }
}

TEST(PlatformSetup, TravelReadsASlopeAtTheSharedLine) {
    // The slope is 0.5 WU high where it meets the platform at x = 2, though its flat height is 1 WU.
    EXPECT_EQ(floor_travel(with_platform({moves_floor}, {}, plane(0.5, 0, -0.5))), Ends(-200, 512));
}

}  // namespace
}  // namespace talus
