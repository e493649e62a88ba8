// Slopes in overlapping space. The law: whatever can be walked on the stairs can be walked on the ramps.
#include <gtest/gtest.h>

#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Objects/Props.h"
#include "MapEditing/Ramps/TrialWalks.h"
#include "Support/Arena.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/RandomStairwell.h"

namespace talus::test {
namespace {

World world_of(Level level) {
    return {std::move(level), standard_physics(), standard_settings(false), 1};
}

Spot centre_spot(const Level& level, Index polygon) {
    return spot_on_floor(level, polygon, fine_centre_of(level.polygons[polygon].corners));
}

/// A walk from the first polygon to `last`. `lane` runs from 0 beside the left wall to 1 beside the right.
TrialWalk walk_along(const Stairwell& stairwell, Index last, double lane, bool runs, bool is_reversed) {
    const Level& plan = stairwell.ramps;
    TrialWalk walk{{0, centre_spot(plan, 0).position},
                   {},
                   {last, centre_spot(plan, count_of(plan.polygons) - 1).position},
                   runs};
    constexpr Units margin = wall_clearance + 24;
    for (const Segment& line : std::span(stairwell.cross_lines).subspan(1, plan.polygons.size() - 1)) {
        const Units width = length_of(line.direction());
        walk.turns.push_back(line.point_at(margin + round_to_integer(lane * (width - 2 * margin)), width));
    }
    if (is_reversed) {
        std::swap(walk.start, walk.goal);
        std::ranges::reverse(walk.turns);
    }
    return walk;
}

TEST(Stairwells, ThePlayerWalksAndRunsEveryRampBothWays) {
    int open_on_stairs = 0;
    for_all_seeds(100, [&](Random& random) {
        const Stairwell stairwell = random_stairwell(random);
        World stairs = world_of(stairwell.stairs);
        World ramps = world_of(stairwell.ramps);
        for (const bool runs : {false, true}) {
            for (const bool is_reversed : {false, true}) {
                const double lane = between(random, 0, 1);
                // More than the law asks, since Marathon's own lists of walls shut some of these stairs.
                EXPECT_TRUE(can_walk(
                    ramps, walk_along(stairwell, count_of(ramps.level.polygons) - 1, lane, runs, is_reversed)))
                    << "stopped in polygon " << ramps.players.front().polygon;
                open_on_stairs +=
                    can_walk(stairs, walk_along(stairwell, stairwell.top_of_stairs, lane, runs, is_reversed)) ? 1
                                                                                                              : 0;
            }
        }
    });
    EXPECT_GT(open_on_stairs, 100);
}

TEST(Stairwells, OnRampsThePlayersOwnWallsStillHoldAndNoneThrows) {
    for_all_seeds(60, [](Random& random) {
        World world = world_of(random_stairwell(random).ramps);
        const auto start = static_cast<Index>(random.up_to(count_of(world.level.polygons) - 1));
        world.players.push_back(spawn_player(world, {start, centre_spot(world.level, start).position}));
        const Player& player = world.players.front();
        PlayerInput input;
        for (int i = 0; i < 600; ++i) {
            if (i % 12 == 0) input = random_input(random);
            const Spot before = player.spot();
            checked_tick(world, {&input, 1});
            const Polygon& polygon = world.level.polygons[player.polygon];
            if (!world.level.polygons[before.polygon].is_sloped() || !polygon.is_sloped() || i == 0) continue;
            ASSERT_LT(length_of(player.position - before.position), to_fine(wall_clearance)) << "tick " << i;
            for (Index edge = 0; edge < count_of(polygon.edges); ++edge) {
                // Only the end of a move is tested, so a corner can be cut by a little.
                ASSERT_TRUE(polygon.edges[edge].neighbour != none ||
                            !edge_of(polygon.corners, edge)
                                 .is_nearer_than(wall_clearance * 3 / 4, to_units(player.position)))
                    << "tick " << i;
            }
        }
    });
}

TEST(Stairwells, MonstersWalkAndFlyEveryRampBothWays) {
    for_all_seeds(20, [](Random& random) {
        const Level level = exactly(random_stairwell(random).ramps);
        const Index last = count_of(level.polygons) - 1;
        for (const auto& [type, from, to] : {std::tuple(fighter, 0, last), {fighter, last, 0}, {drone, 0, last}}) {
            World world = world_of(level);
            const Index index = add_monster(world, type, centre_spot(level, from), 0);
            wake(world, index);
            Monster& monster = world.monsters[index];
            monster.goal = to;
            while (monster.spot.polygon != to && world.ticks < 5000) checked_tick(world, {});
            EXPECT_EQ(monster.spot.polygon, to) << "type " << type;
        }
    });
}

TEST(Stairwells, ShotsAndSightFollowEachRampAndNeverReachAnotherStorey) {
    int overlaps = 0;
    for_all_seeds(30, [&](Random& random) {
        const Level level = random_stairwell(random).ramps;
        for (Index i = 0; i < count_of(level.polygons); ++i) {
            const Spot eye = centre_spot(level, i).raised_by(fine_per_world / 2);
            const Spot ahead =
                spot_on_floor(level, i, midpoint_of(eye.position, to_fine(level.polygons[i].corners[1])))
                    .raised_by(fine_per_world / 2);
            EXPECT_EQ(sweep(level, {}, i, eye.vertex(), ahead.vertex()).surface, HitKind::nothing);
            EXPECT_TRUE(has_line_of_sight(level, eye, ahead, SightBlocker::opaque));
            for (Index other = i + 2; other < count_of(level.polygons); ++other) {
                if (!contains(level.polygons[other].corners, to_units(eye.position))) continue;
                const Spot same_place{other, eye.position, eye.z};
                EXPECT_FALSE(has_line_of_sight(level, eye, same_place, SightBlocker::solid));
                EXPECT_FALSE(are_connected(level, eye, same_place));
                ++overlaps;
            }
        }
    });
    EXPECT_GT(overlaps, 100);
}

/// A ramp of grade 1/2, and a low passage beside it that turns in under its top and ends there.
std::vector<Cell> ramp_over_a_room() {
    const auto low = [](double from_u, double to_u, double from_v, double to_v) {
        return Cell{from_u, to_u, level_at(0), level_at(1), from_v, to_v};
    };
    return {{-2, 0, level_at(0), level_at(2), 0, 1},
            {0, 4, ramp(0.5), ramp(0.5, 2), 0, 1},
            {4, 7, ramp(0.5), ramp(0.5, 2), 0, 1},
            low(-2, 0, 1, 1.2),
            low(-2, 0, 1.2, 2),
            low(0, 2.5, 1.2, 2),
            low(2.5, 3.5, 1.2, 2),
            low(2.5, 3.5, 0.1, 1.2)};
}

TEST(Stairwells, ARoomUnderARampNeitherBlocksItNorGivesUpItsItems) {
    for (const Site& site : sites()) {
        SCOPED_TRACE(site);
        Arena arena(site, ramp_over_a_room(), {-1, 0.5});
        constexpr Index clip = 2;
        add_item(arena.world, clip, centre_spot(arena.world.level, 7), 0);
        const std::vector<Step> steps = arena.run("220 forward");
        EXPECT_NEAR(steps.back().u, 6.75, 0.01);
        for (const Step& step : steps) ASSERT_NEAR(step.v, 0.5, 0.05);
        EXPECT_EQ(arena.world.items.size(), 1U);
    }
}

TEST(Stairwells, ACornerThatAnotherStoreySharesIsNoPost) {
    // Four ramps meet at 3,0. So do the walls of a room far below, which no way leads to.
    const Height floor = ramp(0.25);
    const Height roof = level_at(5);
    Walker walker(Site{},
                  {{0, 3, floor, roof, -2, 0},
                   {0, 3, floor, roof, 0, 2},
                   {3, 6, floor, roof, -2, 0},
                   {3, 6, floor, roof, 0, 2},
                   {3, 4, level_at(-5), level_at(-3), 0, 1}},
                  {1, 0});
    const Step end = walker.run("120 forward").back();
    EXPECT_NEAR(end.u, 5.75, 0.01);
    EXPECT_NEAR(end.v, 0, 0.01);
}

}  // namespace
}  // namespace talus::test
