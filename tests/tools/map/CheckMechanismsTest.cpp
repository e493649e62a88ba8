// What talus-map check says of motions and panels, and that flatten and stairs say the same of older engines.
#include <gmock/gmock.h>

#include "Platform/Disk.h"
#include "Support/RealData.h"
#include "tools/map/CheckFixture.h"

namespace talus::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class CheckMotions : public Check {
protected:
    /// The middle room's floor rises by 0.25 WU. A nook off the hall has a wall for a panel.
    Words with(const std::string& trigger, const std::string& in_nook, const std::string& rest = "") {
        return check_plan("light lamp 1 on=no\n" + rest + hall + middle + "motion floor trigger=" + trigger +
                          "\nkey 1 0.25\nroom nook -9,0 -8,0 -8,2 -9,2\n" + in_nook);
    }
    static std::string panel(const std::string& kind) { return "wall -9,0 -9,2 panel=" + kind + '\n'; }
};

TEST_F(CheckMotions, ATagNeedsASwitchOrATerminal) {
    EXPECT_THAT(with("tag tag=9", ""), ElementsAre("idle-motion"));
    EXPECT_THAT(said,
                HasSubstr("polygon 1 never starts: no switch or terminal that the player can use sets tag 9"));
    EXPECT_THAT(with("tag tag=9", panel("tag-switch tag=8")), ElementsAre("idle-motion"));
    EXPECT_THAT(with("tag tag=9", panel("tag-switch tag=9")), IsEmpty());
    EXPECT_THAT(with("tag tag=9", panel("terminal shows=t"), "terminal t\n| #UNFINISHED\n| #TAG 9\n"), IsEmpty());
    EXPECT_THAT(with("tag tag=9", panel("terminal shows=t"), "terminal t\n| #UNFINISHED\n| #TAG 8\n"),
                ElementsAre("idle-motion"));
    EXPECT_THAT(with("tag tag=9", "", "accept idle-motion\n"), IsEmpty());
}

TEST_F(CheckMotions, ALightOrAPlatformNeedsSomethingToStartIt) {
    EXPECT_THAT(with("light light=lamp", ""), ElementsAre("idle-motion"));
    EXPECT_THAT(with("light light=lamp", panel("light-switch controls=lamp")), IsEmpty());
    EXPECT_THAT(with("light light=lamp", "trigger light-on lamp\n"), IsEmpty());
    const std::string lift = "platform floor low=0 high=0.25";
    EXPECT_THAT(with("platform platform=nook", lift + "\n"), ElementsAre("idle-motion"));
    EXPECT_THAT(with("platform platform=nook", lift + " player\n"), IsEmpty());
    EXPECT_THAT(with("platform platform=nook", lift + " tag=4\n" + panel("tag-switch tag=4")), IsEmpty());
}

TEST_F(CheckMotions, ARampWhoseOnlyTriggerIsAtItsTopNeverRises) {
    const auto with_trigger_in = [&](bool is_at_top) {
        const std::string trigger = "trigger light-on lamp\n";
        return check_plan("light lamp 1 on=no\n" + talus_only + hall + (is_at_top ? "" : trigger) + middle +
                          "ceiling 4\nmotion floor trigger=light light=lamp\nkey 1 0,0,0 4,0,1\n" + beyond +
                          "floor 1\n" + (is_at_top ? trigger : "") + "item rifle 7,1\n");
    };
    EXPECT_THAT(with_trigger_in(false), IsEmpty());
    EXPECT_THAT(with_trigger_in(true), ElementsAre("out-of-reach", "idle-motion"));
}

TEST_F(Check, APanelOnATallWallIsOutOfReachOnAFlatLevelToo) {
    // At 0.25 WU from the wall, the key reaches a wall of 0.8 + √(1.5² − 0.25²) = 2.279 WU.
    for (const char* const kind : {"shield", "pattern-buffer", "tag-switch tag=1"}) {
        const auto under = [&](double ceiling) {
            return check_plan(hall + middle + fmt::format("ceiling {}\nwall 4,0 4,2 panel={}\n", ceiling, kind));
        };
        EXPECT_THAT(under(2.26), IsEmpty()) << kind;
        EXPECT_THAT(under(2.29), ElementsAre("out-of-reach")) << kind;
    }
}

TEST_F(Check, AHighNicheMayHoldASwitchToShootButNoRecharger) {
    const auto niche = [&](double floor, const std::string& kind) {
        return check_plan(
            hall + middle + "ceiling 5\nroom niche 4,0 4.1,0 4.1,2 4,2\n" +
            fmt::format("floor {}\nceiling {}\nwall 4.1,0 4.1,2 panel={}\n", floor, floor + 0.5, kind));
    };
    EXPECT_THAT(niche(0.3, "shield"), IsEmpty());
    EXPECT_THAT(niche(3, "shield"), ElementsAre("out-of-reach"));
    EXPECT_THAT(niche(3, "tag-switch tag=1"), IsEmpty());
}

class OlderEngines : public Check {
protected:
    /// What `flatten` warns of. It must be a closed route just when `check` finds one in its output.
    std::string flattened() {
        const ProcessResult outcome = run({"flatten", "Map.sceA", "-o", "Flat.sceA"});
        const bool says_closed = outcome.messages.find("route is closed") != std::string::npos ||
                                 outcome.messages.find("only Talus") != std::string::npos;
        EXPECT_THAT(check({"Flat.sceA"}), Contains("closed-route").Times(says_closed ? 1 : 0)) << outcome.messages;
        return outcome.messages;
    }
};

TEST_F(OlderEngines, ARampOverKeptStepsClosesNothing) {
    // The ramp makes a way onto a side ledge, which is 0.4 WU above the tread.
    build({hall + middle + "floor 0.2\nceiling 4\nroom ledge 0,2 4,2 4,5 0,5\nfloor 0.6\nceiling 4\n"});
    for (const std::string keep : {" flat='keep'", ""}) {
        scratch.write("Map.slopes.mml", "<marathon><slopes><level><polygon index='1'><floor sx='0.125' b='0'" +
                                            keep + "/></polygon></level></slopes></marathon>");
        EXPECT_EQ(flattened().empty(), !keep.empty());
    }
}

TEST_F(OlderEngines, WhatIsAcceptedIsNotWarnedOf) {
    build({long_ramp});
    EXPECT_THAT(flattened(), HasSubstr("a route is closed to older engines by a step of 1 WU"));
    for (const char* const acceptance : {"accept closed-route\n", "accept closed-route 6,1\n"}) {
        build({long_ramp + acceptance});
        EXPECT_EQ(flattened(), "");
    }
}

TEST_F(OlderEngines, AClosedLineIsToldOfOnlyIfTheWayRoundIsLong) {
    const std::string ramp = hall + "ceiling 4\n" + middle + "floor 0,0,0 4,0,0.6\nceiling 4\n";
    build({ramp + "room step -1,2 0,2 4,2 4,4 -1,4\nfloor 0.3\nceiling 4\n"});
    EXPECT_EQ(flattened(), "");
    build({ramp + "room out -8,2 -6,2 -6,9 -8,9\nceiling 4\nroom along -6,7 4,7 4,9 -6,9\nfloor 0.3\nceiling 4\n"
                  "room back 3,2 4,2 4,7 3,7\nfloor 0.6\nceiling 4\n"});
    EXPECT_THAT(flattened(), HasSubstr("a short cut is closed by a step of 0.6 WU from polygon 0 up to polygon 1"));
}

TEST_F(OlderEngines, BothCommandsDrawTheLineOfSizeAtOnePlace) {
    // A cell has 49 within 0.75 WU of it and about 12 points within 0.25, so 65,535 entries are about 1,000 cells.
    for (const int cells : {24, 40}) {
        std::string ground = "start 1,1\nground g 0,0 cell=0.25\n";
        for (int row = 0; row <= cells; ++row) {
            ground += "row";
            for (int column = 0; column <= cells; ++column) ground += fmt::format(" {}", column / 64.0);
            ground += '\n';
        }
        build({ground});
        EXPECT_EQ(flattened().empty(), cells == 24);
    }
}

TEST_F(OlderEngines, RampsCloseNothingInRealMaps) {
    REQUIRE_REAL_DATA();
    Words paths = files_in(real_file("maps"));
    paths.push_back(real_file("marathon/Map.scen"));
    for (const std::string& path : paths) {
        scratch.write("Map.sceA", read_file(path));
        if (run({"ramps", "Map.sceA", "--no-slopes", "--in-place"}).status != 0) continue;
        EXPECT_THAT(run({"stairs", "Map.sceA", "-o", "Out.sceA"}).messages, Not(HasSubstr("closed"))) << path;
        const Words kinds = check({"Out.sceA"});
        EXPECT_THAT(kinds, Not(Contains(testing::AnyOf("closed-route", "trap")))) << path << said;
    }
}

}  // namespace
}  // namespace talus::test
