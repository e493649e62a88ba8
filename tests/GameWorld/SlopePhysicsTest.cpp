// Speed, friction, sliding and ice. Each test also runs on a mirrored and a rotated level.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "Support/Walker.h"
#include "Support/WorldEdits.h"

namespace talus::test {
namespace {

// Marathon's constants, in WU and ticks.
constexpr double gravity = 163.0 / 65536;
constexpr double running = 0.125;

double speed_on_map(const std::vector<Step>& steps) {
    const Step& earlier = steps[steps.size() - 11];
    return std::hypot(steps.back().u - earlier.u, steps.back().v - earlier.v) / 10;
}

double highest(const std::vector<Step>& steps) {
    return std::max_element(steps.begin(), steps.end(), [](const Step& a, const Step& b) { return a.z < b.z; })->z;
}

bool comes_to_exact_rest(Walker& walker) {
    const Player settled = walker.run("600 -").back().player;
    const std::vector<Step> later = walker.run("200 -");
    return std::all_of(later.begin(), later.end(), [&](const Step& s) {
        return s.player.position == settled.position && s.player.feet == settled.feet;
    });
}

class SlopePhysics : public testing::TestWithParam<Site> {
protected:
    static Walker walker(const std::vector<Cell>& cells, const SlopeSettings& rules, WorldPoint start,
                         double facing = 0) {
        Level level = build_level(GetParam(), cells);
        level.slope_settings = rules;
        return {GetParam(), level, start, facing};
    }

    static Walker on_hill(double grade, const SlopeSettings& rules, WorldPoint start = {}, double facing = 0) {
        return walker({{-9, 9, ramp(grade), level_at(31), -9, 9}}, rules, start, facing);
    }
};

INSTANTIATE_TEST_SUITE_P(AtEachSite, SlopePhysics, testing::ValuesIn(sites()), testing::PrintToStringParamName());

TEST_P(SlopePhysics, SpeedFollowsItsFormulaUnderEachSwitch) {
    for (const double grade : {-0.7, -0.3, 0.3, 0.7}) {
        const double angle = std::atan(grade);
        for (const bool pulls : {true, false}) {
            for (const bool along_surface : {true, false}) {
                const double wanted =
                    running * (pulls ? 1 - std::sin(angle) / 4 : 1) * (along_surface ? std::cos(angle) : 1);
                const SlopeSettings rules{.gravity = pulls, .runs_along_surface = along_surface};
                EXPECT_NEAR(speed_on_map(on_hill(grade, rules).run("40 forward,run")), wanted, 0.0003) << grade;
            }
        }
    }
    EXPECT_NEAR(speed_on_map(on_hill(0.7, {}, {}, 90).run("40 forward,run")), running, 0.0003);
}

TEST_P(SlopePhysics, WalkingAndSlidingAgreeAtTheLimitOfSteepness) {
    for (const int rise : {1023, 1024, 1025}) {
        const bool holds = rise <= 1024;
        const std::vector<Step> resting = on_hill(rise / 1024.0, {}).run("900 -");
        EXPECT_EQ(resting.back().player.position == resting.front().player.position, holds) << rise;
        EXPECT_EQ(on_hill(rise / 1024.0, {}).run("40 forward,run").back().u > 0.01, holds) << rise;
    }
}

TEST_P(SlopePhysics, FrictionGripAndTheGravitySwitchEachHoldABody) {
    for (const SlopeSettings& rules : {SlopeSettings{.friction = 2 * fixed_one},
                                       SlopeSettings{.grips = {2 * fixed_one}}, SlopeSettings{.gravity = false}}) {
        const std::vector<Step> steps = on_hill(2, rules).run("100 -");
        EXPECT_EQ(steps.back().player.position, steps.front().player.position);
    }
    Walker on_rough_patch = on_hill(2, {});
    editable_level(on_rough_patch.world).polygons[0].friction = 2 * fixed_one;
    EXPECT_GT(on_rough_patch.run("60 forward,run").back().u, 2);
}

TEST_P(SlopePhysics, SlidesByCoulombsLaw) {
    for (const auto& [grade, friction] :
         {std::pair(2.0, 1.0), std::pair(0.5, 0.1), std::pair(1.1, 1.0), std::pair(0.05, 0.0)}) {
        const Step end = on_hill(grade, {.friction = to_fixed(friction)}).run("60 -").back();
        const double angle = std::atan(grade);
        const double wanted =
            gravity * (std::sin(angle) - friction * std::cos(angle)) * (60 * 61 / 2.0) * std::cos(angle);
        EXPECT_NEAR(-end.u, wanted, 0.02 * wanted) << grade;
        EXPECT_NEAR(end.v, 0, 0.002);
        EXPECT_EQ(end.z, end.floor);
    }
}

TEST_P(SlopePhysics, ASliderSteersAcrossAndNeverUp) {
    EXPECT_GT(on_hill(1.5, {}, {}, 90).run("40 forward,run").back().v, 1);
    for (const double facing : {0.0, 30.0, 60.0, 85.0}) {
        Walker w = on_hill(1.05, {}, {}, facing);
        for (int zig = 0; zig < 10; ++zig)
            EXPECT_LE(highest(w.run("7 forward,run,left; 7 forward,run,right")), 0.001);
    }
}

TEST_P(SlopePhysics, ARunUpASteepFloorGetsAsHighAsItsMomentumAllows) {
    for (const double grade : {1.2, 2.0, 7.0}) {
        const std::vector<Step> steps =
            walker({{-6, 0}, {0, 4, ramp(grade), level_at(31)}}, {}, {-4, 0}).run("400 forward,run");
        const double angle = std::atan(grade);
        const double along = running * std::cos(angle);
        const double climb = along * along / (2 * gravity * (std::sin(angle) + std::cos(angle))) * std::sin(angle);
        // The tick in which it is entered adds up to a stride.
        EXPECT_NEAR(highest(steps), climb + running / 2, running / 2 + 0.02) << grade;
        // Pressing on, the player comes to stand at its foot rather than bobbing up and down it.
        EXPECT_NEAR(steps[399].z, steps[380].z, 0.001) << grade;
        EXPECT_LT(steps.back().z, 0.2) << grade;
    }
}

TEST_P(SlopePhysics, ASliderComesToRestInACreaseAndCanWalkAlongIt) {
    const auto side = [](double grade) { return [grade](double u, double v) { return grade * u + 0.2 * v; }; };
    Walker w =
        walker({{-4, 0, side(-2), level_at(31), -9, 9}, {0, 4, side(1.5), level_at(31), -9, 9}}, {}, {2, 0}, 90);
    ASSERT_TRUE(comes_to_exact_rest(w));
    EXPECT_NEAR(w.now().u, 0, 1.0 / 32);
    const double from = w.now().v;
    const Step end = w.run("60 forward").back();
    EXPECT_GT(end.v, from + 3);
    EXPECT_NEAR(end.u, 0, 0.05);
}

TEST_P(SlopePhysics, ASliderComesToRestAgainstAWallAndInACorner) {
    for (const Height& floor : {ramp(2), Height([](double u, double v) { return 2 * u + 1.5 * v; })}) {
        Walker w = walker({{-2, 2, floor}}, {}, {1, 0});
        EXPECT_TRUE(comes_to_exact_rest(w));
        EXPECT_NEAR(w.now().u, -1.75, 0.07);
    }
}

TEST_P(SlopePhysics, ABowlWithNoFrictionKeepsASliderSwingingAndNeverHigher) {
    const std::vector<Step> steps =
        walker({{-4, 4, [](double u, double) { return 0.15 * u * u; }}}, {.friction = 0}, {-3, 0}).run("900 -");
    EXPECT_LE(highest(steps), 0.15 * 9);
    EXPECT_GT(highest({steps.begin() + 80, steps.end()}), 0.9 * 0.15 * 9);
}

TEST_P(SlopePhysics, IceScalesAccelerationAndBraking) {
    Walker w = on_hill(0, {.friction = fixed_one / 8}, {-8, 0});
    EXPECT_NEAR(w.run("40 forward,run").back().u + 8, 655.0 / 65536 / 8 * (40 * 41 / 2.0), 0.003);
    const double speed = 40 * 655.0 / 65536 / 8;
    const double from = w.now().u;
    EXPECT_NEAR(w.run("100 run").back().u - from, speed * speed / (2 * 1310.0 / 65536 / 8), speed);
    EXPECT_TRUE(comes_to_exact_rest(w));
}

TEST_P(SlopePhysics, OnIceTurningDoesNotSteer) {
    Walker w = on_hill(0, {.friction = fixed_one / 16}, {-8, 0});
    const double from = w.run("80 forward,run").back().u;
    const Step end = w.run("30 turn-right").back();
    EXPECT_GT(end.u, from + 1);
    EXPECT_NEAR(end.v, 0, 0.01);
}

TEST_P(SlopePhysics, SpeedCarriesOntoIceAndOffIt) {
    Walker w = walker({{-9, -4}, {-4, 0}, {0, 9}}, {}, {-8, 0});
    editable_level(w.world).polygons[1].friction = fixed_one / 20;
    const std::vector<Step> steps = w.run("100 forward,run");
    for (Index i = 15; i < count_of(steps); ++i) ASSERT_NEAR(steps[i].u - steps[i - 1].u, running, 0.004) << i;
}

TEST_P(SlopePhysics, LandingOnASlopeTurnsTheFallAlongIt) {
    for (const auto& [grade, friction] : {std::pair(2.0, 1.0), std::pair(0.5, 0.6), std::pair(0.5, 1.0)}) {
        Walker w = on_hill(grade, {.friction = to_fixed(friction)});
        Player& player = w.world.players[0];
        player.feet += 2 * fine_per_world;
        player.grounded = false;
        for (int i = 0; i < 100 && !player.grounded; ++i) w.run("1 -");
        ASSERT_TRUE(player.grounded);
        const double fall = std::sqrt(2 * gravity * 2);
        const Step first = w.run("1 -").back();
        EXPECT_NEAR(-first.u, fall * grade / (1 + grade * grade), 0.007) << grade << ' ' << friction;
        EXPECT_EQ(first.z, first.floor);
    }
}

TEST_P(SlopePhysics, AFastSlideOffALipLaunches) {
    const Height run_in = [](double u, double) { return 0.1 * (u + 2) * (u + 2) - 0.4; };
    const std::vector<Step> steps =
        walker({{-8, 0, run_in}, {0, 12, level_at(-3)}}, {.friction = 0}, {-7, 0}).run("200 -");
    // It leaves at a grade of 0.4, with the speed of a fall of 2.1.
    const double speed = std::sqrt(2 * gravity * 2.1);
    const double up = speed * std::sin(std::atan(0.4));
    std::vector<Step> flight;
    std::copy_if(steps.begin(), steps.end(), std::back_inserter(flight), [](const Step& s) { return s.u > 0; });
    ASSERT_FALSE(flight.empty());
    EXPECT_NEAR(highest(flight), up * up / (2 * gravity), 0.05);
    EXPECT_FALSE(flight[5].player.grounded);
}

TEST_P(SlopePhysics, ASeamThatWidensIntoAStepDoesNotStopASlowSlideForGood) {
    // The floors part by 0.04 for each WU, so they are a seam of 1/64 WU apart at 0.39.
    Level level =
        build_level(GetParam(), {{0, 5, ramp(-0.54), level_at(5), 0, 2}, {0, 5, ramp(-0.5), level_at(5), -2, 0}});
    level.polygons[0].friction = fixed_one / 10;
    for (const double start : {0.3, 0.36, 0.38})
        EXPECT_GT(Walker(GetParam(), level, {start, 0.12}).run("60 -; 30 forward").back().u, 1.5) << start;
}

TEST_P(SlopePhysics, ASlideStartsFromAgainstAWallAsItDoesInTheOpen) {
    // A grade of 1.06 on a friction of 1 pulls with 0.04 g, so for many ticks each move is less than a map unit.
    const auto diagonal = [](double u, double v) { return 6 - 0.75 * (u + v); };
    const std::vector<Cell> room{{0, 6, diagonal, level_at(9), 0, 6}};
    const double grade = 0.75 * std::sqrt(2.0);
    const double on_map = gravity * (grade - 1) / (1 + grade * grade) * 150 * 150 / 2;
    for (const WorldPoint start : {WorldPoint{1, 1}, {0.249, 0.249}, {0.249, 2}, {2, 0.249}}) {
        const Step end = walker(room, {}, start).run("150 -").back();
        EXPECT_NEAR(std::hypot(end.u - start.x, end.v - start.y), on_map, on_map / 4) << start.x << ',' << start.y;
    }
}

}  // namespace
}  // namespace talus::test
