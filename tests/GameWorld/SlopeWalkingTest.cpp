// Walking on slopes, including faults that other engines have had. Each test also runs on a mirrored and a rotated
// level.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "Support/Walker.h"

namespace talus::test {
namespace {

constexpr double player_height = 819.0 / 1024;
/// Turned corners are rounded to map units.
constexpr double rounding = 0.003;

const std::vector<Cell> ramp_to_a_landing{{-4, 0}, {0, 2, ramp(0.5)}, {2, 8, level_at(1)}};

double farthest_u(const std::vector<Step>& steps) {
    return std::max_element(steps.begin(), steps.end(), [](const Step& a, const Step& b) { return a.u < b.u; })->u;
}

void expect_feet_on_the_floor(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        ASSERT_EQ(step.z, step.floor) << "at " << step.u << ',' << step.v;
        ASSERT_TRUE(step.player.grounded);
        ASSERT_EQ(step.player.vertical_speed, 0);
    }
}

/// After the first ticks of speeding up, no stride is shorter than `least`.
void expect_never_held_up(const std::vector<Step>& steps, double least) {
    for (Index i = 15; i < count_of(steps); ++i) {
        ASSERT_GT(std::hypot(steps[i].u - steps[i - 1].u, steps[i].v - steps[i - 1].v), least)
            << "at " << steps[i].u;
    }
}

class SlopeWalking : public testing::TestWithParam<Site> {
protected:
    static Walker walker(const std::vector<Cell>& cells, WorldPoint start, double facing = 0) {
        return {GetParam(), cells, start, facing};
    }
};

INSTANTIATE_TEST_SUITE_P(AtEachSite, SlopeWalking, testing::ValuesIn(sites()), testing::PrintToStringParamName());

TEST_P(SlopeWalking, DoesNotHopDownhill) {
    for (const double grade : {-0.02, -0.5, -0.95}) {
        const std::vector<Step> steps = walker({{0, 16, ramp(grade)}}, {0.5, 0}).run("100 forward,run");
        expect_feet_on_the_floor(steps);
        EXPECT_GT(steps.back().u, 9);
        EXPECT_NEAR(steps.back().z, grade * steps.back().u, 1e-4);
    }
}

TEST_P(SlopeWalking, DoesNotCreepAtRest) {
    Walker w = walker({{0, 16, ramp(0.25)}}, {1, 0});
    const Player stopped = w.run("20 forward,run; 20 -").back().player;
    for (const Step& step : w.run("1000 -")) {
        ASSERT_EQ(step.player.position, stopped.position);
        ASSERT_EQ(step.player.feet, stopped.feet);
    }
}

TEST_P(SlopeWalking, CrossesSeamsBothWaysFromAnyOffset) {
    for (int offset = 0; offset < 64; ++offset) {
        for (const bool uphill : {true, false}) {
            const WorldPoint start{(uphill ? -2 : 4) + offset / 512.0, offset / 64.0 - 0.5};
            const std::vector<Step> steps =
                walker(ramp_to_a_landing, start, uphill ? 0 : 180).run("48 forward,run");
            expect_feet_on_the_floor(steps);
            expect_never_held_up(steps, 0.08);
            ASSERT_NEAR(steps.back().z, uphill ? 1 : 0, rounding);
        }
    }
}

TEST_P(SlopeWalking, WalksAlongSeams) {
    for (const double u : {-0.1, 0.0, 0.1, 1.9, 2.0, 2.1}) {
        const std::vector<Step> steps = walker(ramp_to_a_landing, {u, -1.6}, 90).run("45 forward");
        expect_feet_on_the_floor(steps);
        expect_never_held_up(steps, 0.06);
    }
}

TEST_P(SlopeWalking, CuttingARampIntoPolygonsChangesNothing) {
    const Height ceiling = ramp(0.2, 2);  // It pinches at u = 4.
    std::vector<Cell> pieces;
    for (int i = 0; i < 40; ++i) {
        for (int j = -8; j < 8; ++j)
            pieces.push_back({i / 5.0 - 2, (i + 1) / 5.0 - 2, ramp(0.5), ceiling, j / 2.0, (j + 1) / 2.0});
    }
    const std::string script = "25 forward,run; 4 forward,turn-right; 35 forward,run; 30 backward,left";
    const std::vector<Step> whole = walker({{-2, 6, ramp(0.5), ceiling, -4, 4}}, {0.3, 0.1}).run(script);
    const std::vector<Step> cut = walker(pieces, {0.3, 0.1}).run(script);
    EXPECT_NEAR(farthest_u(whole), 4, rounding);
    for (Index i = 0; i < count_of(whole); ++i) {
        ASSERT_EQ(whole[i].player.position, cut[i].player.position) << "tick " << i;
        ASSERT_EQ(whole[i].player.feet, cut[i].player.feet) << "tick " << i;
    }
}

TEST_P(SlopeWalking, ALevelPlaneIsAFlatFloor) {
    const Level flat = build_level(GetParam(), {{-4, 0}, {0, 4, level_at(0.25)}, {4, 8, level_at(-1)}});
    Level planar = flat;
    for (Polygon& polygon : planar.polygons) {
        polygon.floor.surface = Surface(Polynomial(Equation{.b = units_to_world(polygon.floor.flat_height)}));
        polygon.floor.is_shaped = true;
    }
    Walker a(GetParam(), flat, {-2, 0}, 10);
    Walker b(GetParam(), planar, {-2, 0}, 10);
    for (int i = 0; i < 200; ++i) {
        const std::string_view keys = i % 50 < 40 ? "1 forward,run" : "1 left,turn-left";
        a.run(keys);
        b.run(keys);
        ASSERT_EQ(hash_of(a.world), hash_of(b.world)) << "tick " << i;
    }
}

TEST_P(SlopeWalking, ASlopedCeilingOverAFlatFloorStopsAndLetsGo) {
    Walker w = walker({{-4, 0, level_at(0), level_at(2)}, {0, 4, level_at(0), ramp(-0.5, 2)}}, {-2, 0});
    const std::vector<Step> in = w.run("90 forward,run");
    EXPECT_NEAR(farthest_u(in), (2 - player_height) / 0.5, rounding);
    expect_feet_on_the_floor(in);
    EXPECT_LT(w.run("60 backward,run").back().u, 0);
}

TEST_P(SlopeWalking, APinchLetsThePlayerSlideAlongIt) {
    const std::vector<Step> steps =
        walker({{0, 4, ramp(0.25), ramp(-0.25, 2), -8, 8}}, {2, -6}, 45).run("80 forward,run");
    EXPECT_NEAR(steps.back().u, (2 - player_height) / 0.5, rounding);
    EXPECT_GT(steps[79].v - steps[59].v, 20 * 0.07);
}

TEST_P(SlopeWalking, APlayerWhoStartsInAPinchCanLeaveAndCannotGoDeeper) {
    Walker w = walker({{0, 4, level_at(0), ramp(-0.5, 2)}}, {3, 0});
    EXPECT_LT(farthest_u(w.run("20 forward,run")), 3 + rounding);
    EXPECT_LT(w.run("50 backward,run").back().u, 1);
}

TEST_P(SlopeWalking, ANarrowPinchIsNotSteppedOver) {
    const std::vector<Cell> cells{{-4, 0, level_at(0), level_at(1)},
                                  {0, 0.03, level_at(0), ramp(-10, 1)},
                                  {0.03, 0.06, level_at(0), ramp(10, 0.4)},
                                  {0.06, 4, level_at(0), level_at(1)}};
    for (int offset = 0; offset < 16; ++offset) {
        EXPECT_LT(farthest_u(walker(cells, {-3 + offset / 128.0, 0}).run("60 forward,run")), 0.03);
    }
}

TEST_P(SlopeWalking, ATunnelThatClimbsMoreThanItsHeightIsPassable) {
    const std::vector<Cell> tunnel{{-4, 0, level_at(0), level_at(0.85)},
                                   {0, 6, ramp(0.5), ramp(0.5, 0.85)},
                                   {6, 10, level_at(3), level_at(3.85)}};
    EXPECT_GT(walker(tunnel, {-2, 0}).run("150 forward,run").back().u, 9);
    EXPECT_LT(walker(tunnel, {8, 0}, 180).run("150 forward,run").back().u, -3);
}

TEST_P(SlopeWalking, ASeamThatNearlyMeetsIsNotFelt) {
    for (const double miss : {-0.012, 0.012}) {
        const std::vector<Step> steps = walker({{-4, 0}, {0, 8, ramp(0.01, miss)}}, {-2, 0}).run("60 forward");
        expect_feet_on_the_floor(steps);
        expect_never_held_up(steps, 0.06);
        const auto eye_without_bob = [](const Step& step) {
            return fine_to_world(step.player.feet + step.player.eye_lag);
        };
        for (Index i = 1; i < count_of(steps); ++i)
            ASSERT_NEAR(eye_without_bob(steps[i]), eye_without_bob(steps[i - 1]), 0.004);
    }
}

TEST_P(SlopeWalking, AStepIsJudgedAtItsLineWhateverTheSlopeBeforeIt) {
    for (const double grade : {-0.8, 0.8}) {
        const auto reach = [&](double step) {
            return walker({{-4, 0, ramp(grade)}, {0, 4, level_at(step)}}, {-2, 0}).run("90 forward").back();
        };
        EXPECT_GT(reach(0.32).u, 1) << grade;
        EXPECT_NEAR(reach(0.35).u, -0.25, rounding) << grade;
    }
}

TEST_P(SlopeWalking, ARealStepOnARampKeepsMarathonsSpring) {
    const auto heights_above_ramp = [&](double grade) {
        std::vector<double> heights;
        for (const Step& step :
             walker({{-4, 0, ramp(grade)}, {0, 8, ramp(grade, 0.25)}}, {-1, 0}).run("70 forward")) {
            if (!heights.empty() || step.z - grade * step.u > 0.002) heights.push_back(step.z - grade * step.u);
        }
        return heights;
    };
    const std::vector<double> flat = heights_above_ramp(0);
    const std::vector<double> sloped = heights_above_ramp(0.4);
    for (int i = 0; i < 20; ++i) EXPECT_NEAR(sloped.at(i), flat.at(i), 0.002) << "tick " << i;
}

TEST_P(SlopeWalking, AWedgeIsClimbedWhereItIsLowAndNotWhereItIsHigh) {
    // A ramp along v, met from the side. With no sides on the line, only the geometry can tell.
    Level level = build_level(GetParam(), {{-4, 0}, {0, 4, [](double, double v) { return 0.25 * (v + 2); }}});
    for (Line& line : level.lines) {
        if (!line.solid) line.sides = {none, none};
    }
    EXPECT_GT(Walker(GetParam(), level, {-2, -1}).run("70 forward").back().u, 1);
    EXPECT_NEAR(Walker(GetParam(), level, {-2, 0}).run("70 forward").back().u, -0.25, rounding);
}

TEST_P(SlopeWalking, ALintelThatDropsAlongItsLineStopsASidewaysWalkWithoutAJump) {
    const std::vector<Cell> cells{{-4, 0}, {0, 4, level_at(0), [](double, double v) { return 0.8 - 0.25 * v; }}};
    EXPECT_GT(walker(cells, {-2, -1}).run("70 forward").back().u, 1);
    EXPECT_NEAR(walker(cells, {-2, 1}).run("70 forward").back().u, -0.25, rounding);

    const std::vector<Step> steps = walker(cells, {-0.05, -1.5}, 90).run("80 forward");
    for (Index i = 1; i < count_of(steps); ++i) {
        ASSERT_LT(std::hypot(steps[i].u - steps[i - 1].u, steps[i].v - steps[i - 1].v), 0.09)
            << "at v = " << steps[i].v;
        ASSERT_TRUE(steps[i].v < 0 || steps[i].u < -0.24) << "at v = " << steps[i].v;
    }
}

TEST_P(SlopeWalking, LeavesTheGroundAtATrueLedgeAndLandsWithoutHopping) {
    const std::vector<Step> steps =
        walker({{-4, 0, ramp(0.25, 1)}, {0, 19, ramp(-0.25)}}, {-2, 0}).run("130 forward,run");
    int flights = 0;
    for (Index i = 1; i < count_of(steps); ++i)
        flights += steps[i - 1].player.grounded && !steps[i].player.grounded ? 1 : 0;
    EXPECT_EQ(flights, 1);
    EXPECT_EQ(steps.back().z, steps.back().floor);
}

TEST_P(SlopeWalking, ALedgeOverASlopedPitIsLevel) {
    for (const double grade : {-0.9, 0.9}) {
        const std::vector<Step> steps =
            walker({{-4, 0, level_at(3)}, {0, 2, ramp(grade)}}, {-1, 0}).run("25 forward");
        ASSERT_GT(steps.back().u, 0.24);
        for (const Step& step : steps) {
            if (step.u < 0.24) {
                ASSERT_EQ(step.z, 3) << "at " << step.u;
            }
        }
    }
}

TEST_P(SlopeWalking, AFallingHeadStaysUnderACeilingThatSlopesDown) {
    const std::vector<Cell> cells{{-4, 0, level_at(3), level_at(4)}, {0, 8, level_at(0), ramp(-0.35, 4)}};
    const std::vector<Step> steps = walker(cells, {-3, 0}).run("70 forward,run");
    EXPECT_GT(steps.back().u, 3);
    for (const Step& step : steps) ASSERT_LE(step.z + player_height, step.ceiling + 1e-4) << "at " << step.u;
}

TEST_P(SlopeWalking, FollowsACurve) {
    const std::vector<Step> steps =
        walker({{-4, 4, [](double u, double) { return 0.1 * u * u; }}}, {-3, 0}).run("90 forward");
    EXPECT_GT(steps.back().u, 1);
    for (const Step& step : steps) ASSERT_NEAR(step.z, 0.1 * step.u * step.u, 1e-4);
}

TEST_P(SlopeWalking, LooksSixtyDegreesUp) {
    EXPECT_NEAR(to_degrees(walker(ramp_to_a_landing, {1, 0}).run("40 look-up").back().player.pitch), 60, 0.001);
}

}  // namespace
}  // namespace talus::test
