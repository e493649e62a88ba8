// Tests each kind of route step on a small level whose exit cannot be reached without it.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

using testing::HasSubstr;

class Bot : public testing::Test {
protected:
    /// The player starts at -2,1 in a room whose east side runs from 0,0 to 0,2, and the exit lies beyond x = 12.
    ProcessResult play(std::string_view middle, std::string_view route, double exit_height = 0) const {
        scratch.write("plan",
                      fmt::format("plan 1\nlevel Test\nstart -2,1\nroom first -4,0 0,0 0,2 -4,2\nceiling 6\n{}\n"
                                  "room last 12,0 14,0 14,2 12,2\nfloor {}\nceiling 6\ntrigger exit 1\n",
                                  middle, exit_height));
        EXPECT_EQ(scratch.run("talus-map", {"build", "plan", "-o", "Test.sceA"}).messages, "");
        scratch.write("route", route);
        return scratch.run("talus-bot", {"Test.sceA", "route", "-o", "run"});
    }

    /// Expects the bot to reach the exit, and its script to do the same in `talus`: a tick added to the script
    /// never runs.
    void expect_to_leave(std::string_view middle, std::string_view route, double exit_height = 0) const {
        const ProcessResult found = play(middle, fmt::format("{}\nstand 13,1", route), exit_height);
        ASSERT_EQ(found.status, 0) << found.output << found.messages;
        const auto replay = [&] {
            return scratch.run("talus", {"Test.sceA", "--script", "run", "--trace", "-"}).output;
        };
        const std::string trace = replay();
        scratch.write("run", scratch.read("run") + "1 -\n");
        EXPECT_FALSE(trace.empty());
        EXPECT_TRUE(replay() == trace);
    }

    Scratch scratch;
};

constexpr std::string_view hall = "room hall 0,0 12,0 12,2 0,2\n";
constexpr std::string_view door = R"(room door 0,0 0.25,0 0.25,2 0,2
  platform ceiling fills starts-extended speed=2 stops-at-each-end {}
room hall 0.25,0 12,0 12,2 0.25,2
room niche -3,-0.1 -2,-0.1 -2,0 -3,0
  wall -3,-0.1 -2,-0.1 panel=platform-switch controls=door)";

TEST_F(Bot, OpensADoorOnItsWayButNotASecretOne) {
    expect_to_leave(fmt::format(door, "door player"), "");
    EXPECT_THAT(play(fmt::format(door, "door player secret"), "go 13,1").output,
                HasSubstr("no way there; the nearest that it can get is -0."));
    expect_to_leave(fmt::format(door, "door player secret"), "use 0.1,1");
}

TEST_F(Bot, WorksASwitchByHandOrByAShot) {
    expect_to_leave(fmt::format(door, ""), "use -2.5,0\nwait gap 0.1,1 above 1");
    expect_to_leave(fmt::format(door, "") + "\nitem fusion-pistol -2,1",
                    "stand -2.5,1.5\nshoot -2.5,-0.1,0.6 with=charge");
}

TEST_F(Bot, TakesALiftWithOrWithoutBeingTold) {
    constexpr std::string_view lift = R"(room lift 0,0 2,0 2,2 0,2
  ceiling 6
  platform floor player stops-at-first-end low=0 high=3
room hall 2,0 12,0 12,2 2,2
  floor 3)";
    expect_to_leave(lift, "", 3);
    expect_to_leave(lift, "go 1,1\nride", 3);
}

TEST_F(Bot, SlidesDownIceAndNeverUpIt) {
    constexpr std::string_view slide = "room slide 0,0 12,0 12,2 0,2\nfloor 0,0,0 12,0,{}\nceiling 6\nfriction 0.1";
    expect_to_leave(fmt::format(slide, -4), "", -4);
    EXPECT_THAT(play(fmt::format(slide, 4), "go 13,1", 4).output, HasSubstr("no way there"));
}

TEST_F(Bot, LeapsAPitThatItWouldFallInto) {
    // At 1/8 WU a tick, 2 WU take 16 ticks, in which it falls 0.32.
    constexpr std::string_view pit =
        "room pit 0,0 2,0 2,2 0,2\nfloor -4\nceiling 6\nroom hall 2,0 12,0 12,2 2,2\nfloor -0.5\nceiling 6";
    EXPECT_EQ(play(pit, "stand 13,1", -0.5).status, 1);
    expect_to_leave(pit, "stand -3,1\nface 0,1\nrun 0,1\nleap 4,1", -0.5);
}

TEST_F(Bot, SwimsUnderALintelAndClimbsOut) {
    expect_to_leave(R"(liquid sea water -0.1
style pool
  floor -3
  ceiling 3
  flooded sea
room near 0,0 5,0 5,2 0,2 like=pool
room sump 5,0 7,0 7,2 5,2 like=pool
  ceiling -1.5
room far 7,0 12,0 12,2 7,2 like=pool)",
                    "");
}

TEST_F(Bot, GoesBackAndTriesAgainWhenItDies) {
    // A player who walks straight in is under the crusher when it comes down, three seconds after the start.
    const ProcessResult outcome = play(R"(room way 0,0 6,0 6,2 0,2
room press 6,0 12,0 12,2 6,2
  motion ceiling mode=loop blocked=crush
  key 3
  key 0.2 0
  key 1)",
                                       "stand 13,1");
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    EXPECT_THAT(outcome.output, HasSubstr("it dies (crushing)"));
}

TEST_F(Bot, FetchesAWeaponAndClearsARoom) {
    const ProcessResult outcome =
        play(fmt::format("{}item rifle -3.5,0.5\nmonster fighter-minor 6,1 10,1 facing=180", hall),
             "clear 6,1\nstand 13,1");
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    EXPECT_THAT(outcome.output, HasSubstr("kills 2 of 2"));
    EXPECT_THAT(outcome.output, HasSubstr(", rifle "));
}

TEST_F(Bot, SaysWhyARouteIsNoGood) {
    EXPECT_THAT(play(hall, "go 20,20").output,
                HasSubstr("line 1 (go 20,20), at -2.00,1.00 z=0.00: there is no floor there"));
    EXPECT_THAT(play(hall, "use 5,1").output, HasSubstr("no panel or door near there"));
    EXPECT_THAT(play(hall, "go 5,1").output, HasSubstr("the route ends, and not at an exit"));
    const std::pair<const char*, const char*> mistakes[] = {{"goo 1,1", "Write go, hurry"},
                                                            {"go 1", "Write X,Y"},
                                                            {"go 1,1e9", "Write X,Y"},
                                                            {"shoot 1,1,1 with=sling", "Write fist, pistol"},
                                                            {"wait gap 1,1 above", "ends too soon"},
                                                            {"keys 5 froward", "did you mean forward?"}};
    for (const auto& [line, remedy] : mistakes)
        EXPECT_TRUE(message_matches(play(hall, fmt::format("# first\n{}", line)).messages, "route:2:", remedy));
}

}  // namespace
}  // namespace talus::test
