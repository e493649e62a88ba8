// Reachability, compared with arithmetic and with the simulation.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "Map/PlatformSetup.h"
#include "MapEditing/Reachability/ClosedRoutes.h"
#include "MapEditing/Reachability/MonsterReachability.h"
#include "MapEditing/Reachability/Reachability.h"
#include "Scenario/Scenario.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/RealData.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The player starts in the middle of cell 0.
Level level_with_start(const Site& site, const std::vector<Cell>& cells) {
    Level level = build_level(site, cells);
    level.objects.push_back({.polygon = 0, .position = centre_of(level.polygons[0].corners)});
    return level;
}

Level flattened(Level level) {
    for (Polygon& polygon : level.polygons) {
        for (FloorOrCeiling* cap : {&polygon.floor, &polygon.ceiling}) cap->surface = Surface(cap->flat_height);
    }
    return level;
}

std::vector<ClosedRoute> routes_closed_in(const Level& level) {
    return closed_routes(level, find_reachability(level), flattened(level));
}

double total_area(const std::vector<Winding>& windings) {
    double area = 0;
    for (const Winding& winding : windings) area += area_of(winding);
    return area;
}

/// Whether a player who runs straight along u ever stands in a polygon.
bool runs_into(const Site& site, const Level& level, double from_u, Index polygon) {
    const std::vector<Step> steps = Walker(site, level, {from_u, 0}).run("200 forward,run");
    return std::any_of(steps.begin(), steps.end(),
                       [&](const Step& step) { return step.player.polygon == polygon && step.player.grounded; });
}

class ReachabilityAt : public testing::TestWithParam<Site> {
protected:
    const Site& site = GetParam();
};
INSTANTIATE_TEST_SUITE_P(Everywhere, ReachabilityAt, testing::ValuesIn(sites()));

TEST_P(ReachabilityAt, SteepPartsAreWhereTheGradeIsMoreThanFrictionTimesGrip) {
    // The grade of u²/4 is u/2.
    Level level = level_with_start(site, {{-4, 0, ramp(0.9)}, {0, 4, [](double u, double) { return u * u / 4; }}});
    EXPECT_THAT(steep_parts(level, 0, fixed_one), IsEmpty());
    EXPECT_NEAR(total_area(steep_parts(level, 0, fixed_one / 2)), 4 * 4, 0.02);
    EXPECT_NEAR(total_area(steep_parts(level, 1, fixed_one)), 2 * 4, 0.05);
    EXPECT_NEAR(total_area(steep_parts(level, 1, fixed_one / 2)), 3 * 4, 0.05);
    level.slope_settings.gravity = false;
    EXPECT_THAT(steep_parts(level, 1, fixed_one), IsEmpty());
}

TEST_P(ReachabilityAt, LowHeadroomPartsAreWhereTheGapIsLessThanTheHeight) {
    const Level level =
        level_with_start(site, {{-4, 0, level_at(0), level_at(0.8)}, {0, 4, ramp(0.5), level_at(1.5)}});
    EXPECT_THAT(low_headroom_parts(level.polygons[0]), IsEmpty());
    EXPECT_NEAR(total_area(low_headroom_parts(level.polygons[1])), (4 - 1.4) * 4, 0.02);
    EXPECT_NEAR(total_area(low_headroom_parts(level.polygons[1], 1)), 1 * 4, 0.02);
}

TEST_P(ReachabilityAt, AStepIsClimbedUpToAThirdAndADropIsOneWay) {
    const auto reach_with = [&](double z) {
        return find_reachability(level_with_start(site, {{-4, 0}, {0, 2, level_at(z)}}));
    };
    EXPECT_TRUE(reach_with(0.33).can_return_to_start[1]);
    EXPECT_FALSE(reach_with(0.34).is_reached[1]);
    EXPECT_TRUE(reach_with(-0.34).is_stood_in[1]);
    EXPECT_FALSE(reach_with(-0.34).can_return_to_start[1]);
}

TEST_P(ReachabilityAt, ARunCarriesThePlayerOnlyALittleWayUpWhatIsTooSteep) {
    // A run is worth 3.14 WU of height. A grade of 1.2 keeps 1/2.44 of that, and costs 1 + 1/1.2 a unit: 0.70 WU.
    for (const auto& [grade, height, is_climbed] :
         {std::tuple{0.95, 3.0, true}, {1.2, 0.5, true}, {1.2, 1.0, false}}) {
        const double top = height / grade;
        const Level level =
            level_with_start(site, {{-4, 0}, {0, top, ramp(grade)}, {top, top + 2, level_at(height)}});
        EXPECT_EQ(find_reachability(level).is_stood_in[2], is_climbed) << grade << ' ' << height;
        EXPECT_EQ(runs_into(site, level, -3, 2), is_climbed) << grade << ' ' << height;
    }
}

TEST_P(ReachabilityAt, ARunningJumpClearsAGapOfTwoButNotOfThree) {
    // Falling a step's height takes 16.4 ticks, which is 2.05 WU at a run; and each ledge gives 0.25 more.
    for (const auto& [gap, is_cleared] : {std::pair{2.0, true}, {3.0, false}}) {
        const Level level = level_with_start(site, {{-4, 0}, {0, gap, level_at(-5)}, {gap, gap + 2}});
        EXPECT_EQ(find_reachability(level).is_stood_in[2], is_cleared) << gap;
        EXPECT_EQ(runs_into(site, level, -3, 2), is_cleared) << gap;
    }
}

TEST_P(ReachabilityAt, AnIcySlideThrowsThePlayerOffAKickerFartherThanARunCould) {
    for (const bool is_icy : {true, false}) {
        Level level = level_with_start(site, {{-12, -10, level_at(5)},
                                              {-10, 0, ramp(-0.5)},
                                              {0, 1},
                                              {1, 3, ramp(0.5, -0.5)},
                                              {3, 7, level_at(-5)},
                                              {7, 14, level_at(0.5)}});
        for (const Index slide : {1, 2, 3}) level.polygons[slide].friction = to_fixed(is_icy ? 0.05 : 1);
        EXPECT_EQ(find_reachability(level).is_stood_in[5], is_icy);
        EXPECT_EQ(runs_into(site, level, -11.5, 5), is_icy);
    }
}

TEST_P(ReachabilityAt, ALiftASwimAMotionOrATeleporterEachLeadUpALedge) {
    const Level plain = level_with_start(site, {{-4, 0}, {0, 2}, {2, 4, level_at(2)}});
    EXPECT_FALSE(find_reachability(plain).is_reached[2]);

    Level lift = plain;
    lift.polygons[1].type = PolygonType::platform;
    lift.platforms.push_back({.polygon = 1, .flags = bit_of(PlatformFlag::moves_floor)});
    initialize_platforms(lift);
    EXPECT_TRUE(find_reachability(lift).can_return_to_start[2]);

    Level pool = plain;
    pool.polygons[1].media = 0;
    pool.medias.push_back({.low = 0, .high = 2 * units_per_world});
    EXPECT_TRUE(find_reachability(pool).can_return_to_start[2]);
    pool.medias[0].high = units_per_world;
    EXPECT_FALSE(find_reachability(pool).is_reached[2]);

    Level drawbridge = plain;
    const Surface raised(Polynomial(site.equation(ramp(0.9))));
    drawbridge.polygons[1].floor.is_animated = true;
    drawbridge.motions.push_back({.key_ticks = {30}, .targets = {{1, {Surface(0), raised}}}});
    EXPECT_TRUE(find_reachability(drawbridge).can_return_to_start[2]);

    Level teleporter = plain;
    teleporter.polygons[1].type = PolygonType::teleporter;
    teleporter.polygons[1].parameter = 2;
    EXPECT_TRUE(find_reachability(teleporter).can_return_to_start[2]);
}

TEST_P(ReachabilityAt, APitIsATrapOnlyIfItHasNoWayOutAndDoesNotKill) {
    const auto pit = [&](double grade) {
        const double side = 3 / grade;
        return level_with_start(site, {{-12, 0}, {0, side, ramp(-grade)}, {side, side + 1, level_at(-3)}});
    };
    EXPECT_THAT(find_reachability(pit(0.9)).traps, IsEmpty());
    Level steep = pit(2);
    const std::vector<Trap> traps = find_reachability(steep).traps;
    ASSERT_EQ(traps.size(), 1);
    EXPECT_EQ(traps[0].polygon, 2);
    for (const PolygonType way_out : {PolygonType::major_ouch, PolygonType::exit, PolygonType::teleporter}) {
        steep.polygons[2].type = way_out;
        EXPECT_THAT(find_reachability(steep).traps, IsEmpty());
    }
}

TEST_P(ReachabilityAt, ThePlayerWalksOutAlongACreaseBetweenSteepSides) {
    for (const auto& [grade, is_walked] : {std::pair{0.5, true}, {1.5, false}}) {
        const double end = 4 / grade;
        const auto side = [g = grade](double sign) {
            return [=](double u, double v) { return -g * u + 2 * sign * v; };
        };
        const Level level = level_with_start(site, {{-20, 0, level_at(0), level_at(30), 0, 2},
                                                    {0, end, side(1), level_at(30), 0, 2},
                                                    {0, end, side(-1), level_at(30), -2, 0},
                                                    {-20, 0, level_at(0), level_at(30), -2, 0}});
        EXPECT_EQ(find_reachability(level).traps.empty(), is_walked) << grade;
    }
}

TEST_P(ReachabilityAt, APinchCountsOnlyBetweenTwoPlacesToStand) {
    const auto pinches_in = [&](const std::vector<Cell>& cells) {
        const Level level = level_with_start(site, cells);
        return find_pinches(level, {}, find_reachability(level));
    };
    const Cell hall{-4, 0, level_at(0), level_at(2)};
    const Cell beyond{3, 6, level_at(1.5), level_at(4)};
    EXPECT_THAT(pinches_in({hall, {0, 3, ramp(0.5), ramp(0.5, 1)}, beyond}), IsEmpty());
    EXPECT_THAT(pinches_in({hall, {0, 3, ramp(0.5), level_at(2)}}), IsEmpty());
    for (const double ceiling : {2.0, 1.25}) {
        const std::vector<Pinch> pinches = pinches_in({hall, {0, 3, ramp(0.5), level_at(ceiling)}, beyond});
        ASSERT_EQ(pinches.size(), 1) << ceiling;
        EXPECT_NEAR(pinches[0].headroom, ceiling - 1.5, 0.01);
        EXPECT_NEAR(site.to_local(pinches[0].place).x, 3, 0.01);
    }
    // A ceiling that sags inside one polygon.
    const Height sag = [](double u, double) { return 0.5 + (u - 1.5) * (u - 1.5) / 2; };
    const std::vector<Pinch> sagging = pinches_in({hall, {0, 3, level_at(0), sag}, {3, 6}});
    ASSERT_EQ(sagging.size(), 1);
    EXPECT_NEAR(sagging[0].headroom, 0.5, 0.02);
}

TEST_P(ReachabilityAt, FlatHeightsCloseARampAtItsFootAndATunnelByItsHeadroom) {
    const Level ramped = level_with_start(site, {{-4, 0}, {0, 4, ramp(0.25)}, {4, 6, level_at(1)}});
    const std::vector<ClosedRoute> routes = routes_closed_in(ramped);
    ASSERT_EQ(routes.size(), 1);
    EXPECT_EQ(std::pair(routes[0].crossing.from, routes[0].crossing.to), std::pair(0, 1));
    EXPECT_EQ(routes[0].obstacle, Obstacle::step);
    EXPECT_NEAR(routes[0].size, 1, 0.003);
    EXPECT_NEAR(site.to_local(routes[0].crossing.place).x, 0, 0.01);
    const std::vector<CutOffRegion> lost =
        cut_off_regions(ramped, find_reachability(ramped), find_reachability(flattened(ramped)), routes);
    ASSERT_EQ(lost.size(), 1);
    EXPECT_THAT(lost[0].polygons, ElementsAre(1, 2));

    const Level gentle = level_with_start(site, {{-4, 0}, {0, 4, ramp(0.075)}, {4, 6, level_at(0.3)}});
    EXPECT_THAT(routes_closed_in(gentle), IsEmpty());

    const Level tunnel = level_with_start(site, {{-4, 0}, {0, 4, ramp(0.075), ramp(0.075, 1)}});
    const std::vector<ClosedRoute> low = routes_closed_in(tunnel);
    ASSERT_EQ(low.size(), 2);
    EXPECT_EQ(low[0].obstacle, Obstacle::headroom);
    EXPECT_NEAR(low[0].size, 0.7, 0.003);
}

TEST_P(ReachabilityAt, MonstersClimbALongRampOnlyWithExactPathing) {
    Level level = level_with_start(site, {{-4, 0}, {0, 4, ramp(0.25)}, {4, 6, level_at(1)}});
    const std::array starts{Waypoint{0, fine_centre_of(level.polygons[0].corners)}};
    EXPECT_THAT(polygons_reachable_by(level, {}, starts), ElementsAre(true, false, false));
    level.slope_settings.exact_pathing = true;
    EXPECT_THAT(polygons_reachable_by(level, {}, starts), ElementsAre(true, true, true));
}

TEST(Reachability, SeldomMissesAPolygonThatARandomPlayerStandsIn) {
    int levels = 0;
    int missed = 0;
    int unreached = 0;
    for_all_seeds(40, [&](Random& random) {
        Level level = random.up_to(1) == 0 ? random_hills(random) : random_level(random);
        const PlayerStart start{0, fine_centre_of(level.polygons[0].corners)};
        level.objects = {{.polygon = 0, .position = to_units(start.position)}};
        const Reachability reach = find_reachability(level);
        unreached += static_cast<int>(std::count(reach.is_reached.begin(), reach.is_reached.end(), false));

        World world(level, {}, standard_settings(false), 1);
        const Player& player = world.players.emplace_back(spawn_player(world, start));
        PlayerInput input;
        for (int i = 0; i < 2000; ++i) {
            if (i % 15 == 0) input = random_input(random);
            tick(world, {&input, 1});
            if (player.grounded && player.stance != Stance::sliding && player.support.polygon == player.polygon &&
                !reach.is_reached[player.polygon]) {
                ++missed;
                break;
            }
        }
        ++levels;
    });
    // A lattice cannot find every place to stand.
    EXPECT_LE(missed, levels / 50);
    // Otherwise, marking everything as reached would pass.
    EXPECT_GT(unreached, levels);
}

TEST(Reachability, FindsTheExitsOfMarathonsSoloLevels) {
    REQUIRE_REAL_DATA();
    Warnings warnings;
    const Scenario scenario({real_file("marathon")}, warnings);
    for (int number = 0; number < 27; ++number) {
        const Level level = scenario.level(number, warnings);
        // Level 24 ends with five lifts in separate alcoves of one wall. Each jump to the next must curve round the
        // pier between them, and only straight jumps are modelled.
        EXPECT_EQ(
            find_reachability(level, scenario.physics(number), scenario.settings(number, warnings)).finds_exit,
            number != 24)
            << level.name;
    }
}

}  // namespace
}  // namespace talus::test
