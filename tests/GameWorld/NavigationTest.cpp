// Path finding in both modes, and monsters that walk the paths.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "Support/Arena.h"

namespace talus::test {
namespace {

using Polygons = std::vector<Index>;

Polygons path_in(Level level, bool is_exact, Index from, Index to, const NavAgent& agent = {}) {
    level.slope_settings.exact_pathing = is_exact;
    World world(std::move(level), {}, standard_settings(false), 1);
    const NavPath route = route_in(world, from, to, agent);
    return route.is_complete ? route.polygons : Polygons{};
}

std::vector<Cell> tunnel(double gap) {
    return {{-4, 0, level_at(0), level_at(1.2)},
            {0, 6, ramp(0.5), ramp(0.5, gap)},
            {6, 10, level_at(3), level_at(4.2)}};
}

class Navigation : public testing::TestWithParam<Site> {
protected:
    /// Whether there is a way from the first cell to the third, in the worst case and exactly.
    std::pair<bool, bool> passes(const std::vector<Cell>& cells, const NavAgent& agent = {}) const {
        const Level level = build_level(GetParam(), cells);
        return {!path_in(level, false, 0, 2, agent).empty(), !path_in(level, true, 0, 2, agent).empty()};
    }
};
INSTANTIATE_TEST_SUITE_P(Sites, Navigation, testing::ValuesIn(sites()), testing::PrintToStringParamName());

TEST_P(Navigation, WorstCasePathingIsCautiousAndExactPathingIsComplete) {
    EXPECT_EQ(passes({{-4, 0}, {0, 4, ramp(0.05)}, {4, 8, level_at(0.2)}}), std::pair(true, true));
    EXPECT_EQ(passes({{-4, 0}, {0, 4, ramp(0.5)}, {4, 8, level_at(2)}}), std::pair(false, true));
    EXPECT_EQ(passes(tunnel(1.2)), std::pair(false, true));
    EXPECT_EQ(passes(tunnel(0.6)), std::pair(false, false));
    // A ceiling that sags to 0.5 in the middle of the polygon, right across it.
    EXPECT_EQ(
        passes({{-4, 0}, {0, 4, level_at(0), [](double u, double) { return 0.5 + (u - 2) * (u - 2); }}, {4, 8}}),
        std::pair(false, false));
    // One that sags only round its centre.
    EXPECT_EQ(passes({{-4, 0},
                      {0, 4, level_at(0), [](double u, double v) { return 0.5 + (u - 2) * (u - 2) + v * v; }},
                      {4, 8}}),
              std::pair(false, true));
}

TEST_P(Navigation, WorstCasePathingAvoidsALineThatIsTooHighAnywhere) {
    // The flat heights are both 0.6, but the step grows from nothing to 0.6 along the line.
    const Height tilted = [](double, double v) { return 0.3 + 0.15 * v; };
    EXPECT_EQ(passes({{-4, 0, tilted}, {0, 4, level_at(0.6)}, {4, 8, level_at(0.6)}}), std::pair(false, true));
}

TEST_P(Navigation, AStairsFlatHeightCountsAsItsWorstCase) {
    Level level = build_level(GetParam(), {{-4, 0}, {0, 1, ramp(0.5)}, {1, 4, level_at(0.5)}});
    EXPECT_EQ(path_in(level, false, 0, 2), Polygons{});
    level.polygons[1].floor.flat_height = units_per_world / 4;
    level.polygons[1].floor.keeps_flat_height = true;
    EXPECT_EQ(path_in(level, false, 0, 2), (Polygons{0, 1, 2}));
}

TEST_P(Navigation, PathingAgreesWithFootingAtTheSteepestGrade) {
    for (const double rise : {1023.0 / 1024, 1.0, 1025.0 / 1024}) {
        const std::vector<Cell> cells{{-4, 0}, {0, 1, ramp(rise)}, {1, 4, level_at(rise)}};
        Arena arena(GetParam(), cells, {0.5, 1});
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {0.5, -1})];
        arena.run("1 -");
        EXPECT_EQ(passes(cells).second, rise <= 1) << rise;
        EXPECT_EQ(arena.player().stance == Stance::firm, rise <= 1) << rise;
        EXPECT_TRUE(rise > 1 || !monster.is_sliding);
    }
}

TEST_P(Navigation, AMonsterKeepsToTheFloorThroughATunnelBothWays) {
    for (const auto& [from, to] : {std::pair(-2.0, 8.0), std::pair(8.0, -2.0)}) {
        Arena arena(GetParam(), exactly(build_level(GetParam(), tunnel(1.2))), {to, 0});
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {from, 0})];
        const double goal = to;
        EXPECT_TRUE(arena.run_until(600, [&] {
            const WorldVertex place = arena.place_of(monster.spot);
            EXPECT_NEAR(place.z, std::clamp(place.x / 2, 0.0, 3.0), 0.002);
            return std::abs(place.x - goal) < 1;
        }));
    }
}

TEST_P(Navigation, APathGoesRoundAPinch) {
    std::vector<Cell> cells = tunnel(0.6);
    for (Cell cell : tunnel(1.2)) {
        cell.from_v = 2;
        cell.to_v = 4;
        cells.push_back(cell);
    }
    EXPECT_EQ(path_in(build_level(GetParam(), cells), true, 0, 2), (Polygons{0, 3, 4, 5, 2}));
}

TEST_P(Navigation, NoMonsterRunsOnTheSpotAgainstAPinch) {
    for (const bool is_exact : {false, true}) {
        Level level = build_level(GetParam(), {{-4, 0, level_at(0), level_at(2)},
                                               {0, 3, level_at(0), ramp(-0.5, 2)},
                                               {3, 7, level_at(0), level_at(2)}});
        level.slope_settings.exact_pathing = is_exact;
        Arena arena(GetParam(), std::move(level), {5, 0});
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {1, 0})];
        for (int running_still = 0, i = 0; i < 300; ++i) {
            const Spot before = monster.spot;
            arena.run("1 -");
            running_still =
                monster.action == MonsterAction::moving && monster.spot == before ? running_still + 1 : 0;
            ASSERT_LE(running_still, 4) << "it may only finish the frame that it is on";
            ASSERT_LT(arena.place_of(monster.spot).x, 2.42);
        }
    }
}

TEST_P(Navigation, ATankClimbsWhatATrooperSlidesOff) {
    constexpr Index tank = 21;
    Level level = exactly(build_level(GetParam(), {{-4, 0}, {0, 2, ramp(2)}, {2, 8, level_at(4)}}));
    level.slope_settings.grips.resize(tank + 1, fixed_one);
    level.slope_settings.grips[tank] = 3 * fixed_one;
    Arena arena(GetParam(), std::move(level), {7, 0});
    for (MonsterType& type : editable_constants(arena.world).physics.monsters) type.ranged.projectile = none;
    arena.hunter(tank, {-2, -1});
    arena.hunter(trooper, {1.5, 1});
    arena.run("20 -");
    // Coulomb's law, as for a player.
    const double angle = std::atan(2);
    const double slid = (std::sin(angle) - std::cos(angle)) / 400 * 20 * 20 / 2 * std::cos(angle);
    EXPECT_NEAR(1.5 - arena.place_of(arena.world.monsters[1].spot).x, slid, slid / 8);
    arena.run("500 -");
    EXPECT_EQ(arena.world.monsters[0].spot.polygon, 2);
    EXPECT_EQ(arena.world.monsters[1].spot.polygon, 0);
}

TEST_P(Navigation, AMonsterAtTheFootOfASteepSlopeStepsOffIt) {
    Arena arena(GetParam(), exactly(build_level(GetParam(), {{-6, 0}, {0, 2, ramp(2)}})), {-5, 0});
    const Monster& monster = arena.world.monsters[arena.hunter(fighter, {0.005, 0})];
    EXPECT_TRUE(arena.run_until(200, [&] { return arena.place_of(monster.spot).x < -4; }));
}

TEST_P(Navigation, AWalkerGoesRoundAPoolThatItFears) {
    std::vector<Cell> cells{{-4, 0}, {0, 2, ramp(-0.5)}, {2, 4, ramp(0.5, -2)}, {4, 8}};
    for (const Cell& beside : std::vector(cells))
        cells.push_back({beside.from_u, beside.to_u, level_at(0), level_at(30), 2, 4});
    Level level = exactly(build_level(GetParam(), cells));
    level.medias = {{.low = -100, .high = -100}};
    level.polygons[1].media = level.polygons[2].media = 0;
    Arena arena(GetParam(), std::move(level), {6, 0});
    const Monster& monster = arena.world.monsters[arena.hunter(fighter, {-2, 0})];
    EXPECT_TRUE(arena.run_until(600, [&] { return monster.spot.polygon == 3; }));
}

TEST_P(Navigation, AMonsterFindsANewPathWhenASurfaceMoves) {
    for (const bool is_exact : {false, true}) {
        // A wall of floor, which sinks level between ticks 90 and 120.
        Level level = build_level(GetParam(), {{-4, 0}, {0, 2, ramp(0.1, 2)}, {2, 8}});
        level.slope_settings.exact_pathing = is_exact;
        FloorOrCeiling& floor = level.polygons[1].floor;
        floor.is_animated = true;
        level.motions.push_back(
            {.key_ticks = {90, 30}, .targets = {{1, {floor.surface, floor.surface, Surface(0)}}}});
        Arena arena(GetParam(), std::move(level), {6, 0});
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {-2, 0})];
        EXPECT_FALSE(arena.run_until(110, [&] { return monster.spot.polygon != 0; }));
        EXPECT_TRUE(arena.run_until(200, [&] { return monster.spot.polygon == 2; }));
    }
}

TEST_P(Navigation, ACrowdGetsThroughADoorway) {
    // Two halls on one slope, joined by a gap that takes one at a time.
    std::vector<Cell> cells;
    for (const auto& [from, to] : {std::pair(-3.0, -0.4), std::pair(-0.4, 0.4), std::pair(0.4, 3.0)}) {
        cells.push_back({-6, 0, ramp(0.2), level_at(9), from, to});
        cells.push_back({1, 14, ramp(0.2), level_at(9), from, to});
    }
    cells.push_back({0, 1, ramp(0.2), level_at(9), -0.4, 0.4});
    Arena arena(GetParam(), exactly(build_level(GetParam(), cells)), {12, 0});
    arena.player().vitals.health = 1 << 20;
    editable_constants(arena.world).physics.monsters[fighter].melee.projectile = none;
    for (int i = 0; i < 12; ++i) arena.hunter(fighter, {-1.0 - i % 3, -2.1 + 1.4 * (i / 3 % 4)});
    const auto& crowd = arena.world.monsters;
    EXPECT_TRUE(arena.run_until(900, [&] {
        return std::all_of(crowd.begin(), crowd.end(),
                           [&](const Monster& one) { return arena.place_of(one.spot).x > 1; });
    }));
    for (const Monster& one : crowd) {
        for (const Monster& other : crowd)
            EXPECT_TRUE(&one == &other ||
                        length_of(one.spot.position - other.spot.position) >= to_fine(2 * 204) - 1);
    }
}

}  // namespace
}  // namespace talus::test
