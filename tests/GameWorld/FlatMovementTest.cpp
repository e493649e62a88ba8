// Marathon's movement on flat ground. The figures were measured in Aleph One, or follow from its constants.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "Core/Text.h"
#include "Game/InputScript.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Scenario/Scenario.h"
#include "Support/RealData.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

const std::vector<Cell> open_floor{{-20, 20, level_at(0), level_at(8), -20, 20}};

/// The number, from 1, of the first tick whose step passes the test.
template <typename Test>
int first_tick(const std::vector<Step>& steps, const Test& test) {
    return static_cast<int>(std::find_if(steps.begin(), steps.end(), test) - steps.begin()) + 1;
}

bool is_at_rest(const Step& step) {
    return step.z == step.floor && step.player.vertical_speed == 0;
}

TEST(FlatMovement, SpeedsUpAndStopsAsMarathonDoes) {
    struct Pace {
        std::string keys;
        Fine after_thirty_ticks;
        int braking_ticks;
        Fine braking_distance;
    };
    for (const Pace& pace : {Pace{"-", 109231, 8, 14427}, Pace{"run", 198546, 7, 21642}}) {
        Walker walker({}, open_floor, {0, 0});
        EXPECT_EQ(walker.run("30 forward," + pace.keys).back().player.position.x, pace.after_thirty_ticks);
        const std::vector<Step> braking = walker.run("20 " + pace.keys);
        EXPECT_EQ(first_tick(braking, [](const Step& s) { return s.player.forward_speed == 0; }),
                  pace.braking_ticks);
        EXPECT_EQ(braking.back().player.position.x, pace.after_thirty_ticks + pace.braking_distance);
    }
}

TEST(FlatMovement, KeysTurnAtMarathonsRate) {
    EXPECT_EQ(Walker({}, open_floor, {0, 0}).run("30 turn-right").back().player.yaw, 154.125 * fine_step);
    EXPECT_EQ(Walker({}, open_floor, {0, 0}).run("30 turn-right,run").back().player.yaw, 265 * fine_step);
}

TEST(FlatMovement, AMouseTurnsAtOnceAndStopsAtOnce) {
    Walker walker({}, open_floor, {0, 0});
    const PlayerInput flick{
        .aims_with_mouse = true, .mouse_turn = -from_degrees(45), .mouse_look = from_degrees(80)};
    const PlayerInput still{.aims_with_mouse = true};
    tick(walker.world, {&flick, 1});
    tick(walker.world, {&still, 1});
    EXPECT_EQ(walker.now().player.yaw, from_degrees(315));
    EXPECT_NEAR(to_degrees(walker.now().player.pitch), 30, 0.001);
}

TEST(FlatMovement, KeyboardPitchLevelsItselfAtTopSpeed) {
    Walker walker({}, open_floor, {-15, 0});
    EXPECT_GT(walker.run("10 look-up; 20 -").back().player.pitch, 0);
    EXPECT_EQ(walker.run("90 forward").back().player.pitch, 0);
}

TEST(FlatMovement, FallsAndLandsAsMarathonDoes) {
    struct Drop {
        double height;
        std::uint16_t environment;
        int landing_tick;
        Fine landing_speed;
        int resting_tick;
    };
    for (const Drop& drop :
         {Drop{1, 0, 28, -4564, 32}, Drop{1, Level::low_gravity, 40, -3240, 44}, Drop{4, 0, 57, -9291, 79}}) {
        Level level = build_level({}, open_floor);
        level.environment = drop.environment;
        Walker walker({}, level, {0, 0});
        walker.world.players[0] = spawn_player(walker.world, {.polygon = 0, .height = world_to_fine(drop.height)});
        const std::vector<Step> steps = walker.run("100 -");
        ASSERT_EQ(first_tick(steps, [](const Step& s) { return s.z <= 0; }), drop.landing_tick);
        EXPECT_EQ(steps[drop.landing_tick - 1].player.vertical_speed, drop.landing_speed);
        EXPECT_FALSE(steps[drop.landing_tick - 2].player.grounded);
        EXPECT_EQ(first_tick(steps, is_at_rest), drop.resting_tick);
    }
}

TEST(FlatMovement, APushDiesAwayAsMarathonsDoes) {
    Walker walker({}, open_floor, {0, 0});
    walker.world.players[0].push = {to_fine(100), 0};
    const std::vector<Step> steps = walker.run("30 -");
    EXPECT_EQ(first_tick(steps, [](const Step& s) { return s.player.push.x == 0; }), 20);
    EXPECT_EQ(steps.back().player.position.x, 65870);
}

TEST(FlatMovement, ClimbsAStepOf341AndNotOf342) {
    const auto reach = [](int step) {
        return Walker({}, {{-4, 0}, {0, 4, level_at(units_to_world(step))}}, {-2, 0}).run("90 forward").back();
    };
    EXPECT_EQ(reach(341).u, 3.75);
    EXPECT_EQ(reach(341).z, units_to_world(341));
    EXPECT_EQ(reach(342).u, -0.25);
}

TEST(FlatMovement, PassesAnOpeningOf819AndNotOf818) {
    const auto reach = [](int opening) {
        return Walker({}, {{-4, 0}, {0, 4, level_at(0), level_at(units_to_world(opening))}}, {-2, 0})
            .run("90 forward")
            .back()
            .u;
    };
    EXPECT_EQ(reach(819), 3.75);
    EXPECT_EQ(reach(818), -0.25);
}

TEST(FlatMovement, ALedgeHoldsThePlayerAQuarterUnitPastItsEdge) {
    const std::vector<Step> steps = Walker({}, {{-4, 0, level_at(1)}, {0, 8}}, {-1, 0}).run("40 forward");
    ASSERT_GT(steps.back().u, 0.5);
    for (const Step& step : steps) {
        if (step.u < 0.25) {
            EXPECT_EQ(step.z, 1);
        } else if (step.u > 0.5) {
            EXPECT_LT(step.z, 1);
        }
    }
}

TEST(FlatMovement, SlidesAlongAWallWithTheSpeedThatLiesAlongIt) {
    const std::vector<Step> steps = Walker({}, {{-9, 9}}, {-8, 1.5}, 45).run("60 forward,run");
    EXPECT_NEAR(steps[59].v, 1.75, 0.002);
    EXPECT_NEAR(steps[59].u - steps[39].u, 20 * 0.125 * std::sqrt(0.5), 0.03);
}

TEST(FlatMovement, FollowsAlephOnesRecordedRunsExactly) {
    REQUIRE_REAL_DATA();
    Warnings warnings;
    const Scenario scenario({.path = real_file("marathon")}, warnings);
    int runs = 0;
    for (const std::string& path : files_in(real_file("traces"))) {
        if (!path.ends_with(".tsv")) continue;
        ++runs;
        const std::string text = decode_text(read_file(path));
        const auto heading = [&](const std::string& name, int word) {
            return parse_number(split(std::string_view(text).substr(text.find(name) + name.size()))[word])
                .value_or(0);
        };
        const int number = static_cast<int>(heading("# level:", 0));
        World world(scenario.level(number, warnings), scenario.physics(number), scenario.settings(number, warnings),
                    0);
        const Point start{static_cast<Units>(heading("# start:", 0)), static_cast<Units>(heading("# start:", 1))};
        world.players.push_back(spawn_player(world, {static_cast<Index>(heading("# start:", 4)), to_fine(start), 0,
                                                     from_degrees(heading("# start:", 3))}));
        for (const std::vector<std::string>& row : read_table(path)) {
            tick(world, {&parse_script(path, "1 " + row[1]).front().input, 1});
            const Player& p = world.players.front();
            ASSERT_EQ((std::array{to_units(p.position.x), to_units(p.position.y), to_units(p.feet), p.polygon}),
                      (std::array{std::stoi(row[2]), std::stoi(row[3]), std::stoi(row[4]), std::stoi(row[6])}))
                << path << ", tick " << row[0];
        }
    }
    EXPECT_EQ(runs, 27);
}

}  // namespace
}  // namespace talus::test
