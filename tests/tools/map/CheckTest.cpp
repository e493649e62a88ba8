// talus-map check as its users see it.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "Platform/Disk.h"
#include "Support/ErrorChecks.h"
#include "Support/RealData.h"
#include "tools/map/CheckFixture.h"

namespace talus::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string slopes(const std::string& polygons, const std::string& level = "") {
    return fmt::format("<marathon><slopes>\n<level {}>\n{}\n</level></slopes></marathon>\n", level, polygons);
}

TEST_F(Check, HasNothingToSayOfAGoodMap) {
    EXPECT_THAT(check_plan(gentle + "item rifle 6,1\nmonster fighter-minor -6,1\n"), IsEmpty());
    EXPECT_EQ(said, "Checked 1 level: 0 errors, 0 warnings.\n");
}

TEST_F(Check, FlatHeightsAreStaleUnlessWorstOrAverageOrKept) {
    build({hall + middle + "floor 0.1\n"});
    const auto check_floor = [&](const std::string& floor) {
        scratch.write("Map.slopes.mml", slopes("<polygon index='1'><floor " + floor + "/></polygon>"));
        return check();
    };
    EXPECT_THAT(check_floor("sx='0.025' b='0'"), IsEmpty());
    EXPECT_THAT(check_floor("sx='0.05' b='0'"), IsEmpty());
    EXPECT_THAT(check_floor("sx='0.125' b='0' flat='keep'"), IsEmpty());
    EXPECT_THAT(check_floor("sx='0.125' b='0'"), ElementsAre("stale-height"));
    EXPECT_TRUE(message_matches(said, "Map.slopes.mml:3: warning: level 0, polygon 1, at 2,1: ",
                                "at 0.1, and the slope's highest point is 0.5"));
    EXPECT_THAT(said, HasSubstr("talus-map flatten"));
}

TEST_F(Check, RenumberedPolygonsAreOneFinding) {
    build({gentle});
    const auto entries = [](int first, int second) {
        return slopes(
            fmt::format("<polygon index='{}' corners='0,0 4,0 4,2 0,2'><floor sx='0.075' b='0'/></polygon>\n"
                        "<polygon index='{}' corners='4,0 8,0 8,2 4,2' friction='2'/>",
                        first, second));
    };
    scratch.write("Map.slopes.mml", entries(1, 2));
    EXPECT_THAT(check(), IsEmpty());
    scratch.write("Map.slopes.mml", entries(7, 0));
    EXPECT_THAT(check(), ElementsAre("renumbered"));
    EXPECT_TRUE(
        message_matches(said, "Map.slopes.mml:3: ", "polygon 7 is now polygon 1, by its corners; 2 polygons"));
}

TEST_F(Check, ASeamIsANearMissBetweenASixtyFourthAndASixteenth) {
    const auto ending_at = [&](double z) {
        return check_plan(hall + middle + "floor 0,0,0 4,0,0.3\n" + beyond + fmt::format("floor {}\n", z));
    };
    EXPECT_THAT(ending_at(0.31), IsEmpty());
    EXPECT_THAT(ending_at(0.4), IsEmpty());
    EXPECT_THAT(ending_at(0.34375), ElementsAre("seam"));
    EXPECT_THAT(said, HasSubstr("polygon 1, at 4,1: this floor misses that of polygon 2 by 0.044 WU"));
    EXPECT_THAT(check_plan(hall + middle + "floor 0,0,0 4,0,0.3\nroom sill 4,0 4.1,0 4.1,2 4,2\nfloor 0.34\n"),
                IsEmpty());
}

TEST_F(Check, APinchAcrossAWayIsOneFindingAndAVaultsEdgeOrADoorIsNone) {
    const std::string rest = beyond + "item rifle 7,1\n" + talus_only;
    EXPECT_THAT(check_plan(hall + middle + "ceiling 0,0,2 4,0,0.5\n" + rest), ElementsAre("pinch"));
    EXPECT_THAT(said, HasSubstr("only 0.5 WU high"));
    EXPECT_THAT(check_plan(hall + middle + "ceiling 0.1\narch ceiling 0,1 4,1 width=2 rise=1.5\n" + rest),
                IsEmpty());
    EXPECT_THAT(check_plan(hall + middle +
                           "ceiling 0,0,2 4,0,1.5\nplatform ceiling door player fills starts-extended\n" + rest),
                IsEmpty());
}

TEST_F(Check, APitIsATrapUnlessItKills) {
    EXPECT_THAT(check_plan(pit), ElementsAre("trap"));
    EXPECT_THAT(said, HasSubstr("polygon 2, at 2,1: "));
    EXPECT_THAT(check_plan("liquid melt lava -2.5\n" + pit + "flooded melt\n"), IsEmpty());
}

TEST_F(Check, ThingsAreBuriedWhereASlopeLeavesThemNoRoom) {
    const std::string wedge = hall + middle + "floor 0,0,0 4,0,3\nceiling 0,0,2 0,2,2.002\n" + talus_only;
    EXPECT_THAT(check_plan(wedge + "item rifle 1,1\nmonster fighter-minor 1,0.5\n"), IsEmpty());
    EXPECT_THAT(check_plan(wedge + "item rifle 3,1\nmonster fighter-minor 2,1\n"), ElementsAre("buried"));
    EXPECT_THAT(said, AllOf(HasSubstr("an item"), HasSubstr("a monster")));
    // The item has 0.2 WU of headroom, but is 0.8 from where the player's head meets the ceiling.
    EXPECT_THAT(check_plan(wedge + "item rifle 2.4,1\n"), ElementsAre("out-of-reach"));
}

TEST_F(Check, WhatIsUpASlopeThatIsTooSteepIsOutOfReachAsOneFinding) {
    const auto with_friction = [&](int friction) {
        return check_plan(hall + "ceiling 9\n" + middle +
                          fmt::format("floor 0,0,0 4,0,6\nceiling 9\nfriction {}\n", friction) + beyond +
                          "floor 6\ntrigger exit 1\nitem rifle 6,1 7,1\n" + talus_only + "accept trap\n");
    };
    EXPECT_THAT(with_friction(2), IsEmpty());
    EXPECT_THAT(with_friction(1), ElementsAre("out-of-reach"));
    EXPECT_THAT(said, HasSubstr("the exit, an item"));
}

TEST_F(Check, APanelInAWallThatASlopeMakesTooTallIsOutOfReach) {
    const auto with_top = [&](int z) {
        return check_plan(hall + middle + fmt::format("ceiling 0,0,1.5 4,0,{}\nwall 4,0 4,2 panel=shield\n", z));
    };
    EXPECT_THAT(with_top(2), IsEmpty());
    EXPECT_THAT(with_top(3), ElementsAre("out-of-reach"));
}

TEST_F(Check, ALongRampIsClosedToOlderEngines) {
    EXPECT_THAT(check_plan(long_ramp), ElementsAre("closed-route"));
    EXPECT_THAT(said, HasSubstr("cannot get to polygons 1-2: the flat heights make a step of 1 WU"));
    EXPECT_THAT(check_plan("start 6,1\n" + long_ramp.substr(long_ramp.find("room"))), ElementsAre("closed-route"));
    EXPECT_THAT(said, HasSubstr("cannot get back from polygon 0"));
    EXPECT_THAT(check({"Map.sceA", "--no-slopes"}), IsEmpty());
}

TEST_F(Check, ALevelTooLargeForAlephOneIsOneFinding) {
    // Each of 2,500 cells has 49 within 0.75 WU of it, which is far more than 65,535 in all.
    std::string ground = "start 1,1\nground g 0,0 cell=0.25\n";
    for (int row = 0; row <= 50; ++row) {
        ground += "row";
        for (int column = 0; column <= 50; ++column) ground += fmt::format(" {}", column / 64.0);
        ground += '\n';
    }
    EXPECT_THAT(check_plan(ground), ElementsAre("closed-route"));
    EXPECT_THAT(said, HasSubstr("only Talus will open"));
}

TEST_F(Check, MonstersThatPlanOnTheWorstCaseLeaveARefuge) {
    const std::string level = long_ramp + talus_only + "monster fighter-minor -6,1\n";
    EXPECT_THAT(check_plan(level), IsEmpty());
    EXPECT_THAT(check_plan(level + "physics pathing=worst-case\n"), ElementsAre("no-monsters"));
    EXPECT_THAT(said, HasSubstr("pathing=\"exact\""));
}

TEST_F(Check, AFindingIsAcceptedOnlyByItsKindLevelAndPlace) {
    build({pit, pit});
    const std::string built = scratch.read("Map.slopes.mml");
    const auto with_comment = [&](const std::string& comment) {
        scratch.write("Map.slopes.mml", built + "<!-- " + comment + " -->");
        return check();
    };
    EXPECT_THAT(with_comment("check: accept trap"), IsEmpty());
    EXPECT_THAT(said, HasSubstr("2 accepted as deliberate"));
    EXPECT_THAT(check({"Map.sceA", "--all"}), ElementsAre("trap", "trap"));
    EXPECT_THAT(with_comment("Check: Accept trap\r\n at 2, 1; an oubliette"), IsEmpty());
    EXPECT_THAT(with_comment("check: accept trap at -6,1"), ElementsAre("trap", "trap"));
    EXPECT_THAT(with_comment("check: accept seam"), ElementsAre("trap", "trap"));
    EXPECT_THAT(with_comment("check: accept trap level 0"), ElementsAre("trap"));
    EXPECT_THAT(said, HasSubstr("level 1,"));
    for (const char* bad :
         {"check: accept traps", "check: accept missing-file", "check: accept trap at 2,5,1,5", "check:"})
        EXPECT_THAT(with_comment(bad), ElementsAre("loading", "trap", "trap")) << bad;
}

TEST_F(Check, WhatIsAcceptedStaysSoInItsOwnLevelWhenEmbedded) {
    build({pit, pit + "accept trap 2,1\n"});
    ASSERT_EQ(run({"flatten", "Map.sceA", "--embed", "-o", "Whole.sceA"}).status, 0);
    ASSERT_FALSE(is_file(scratch.path("Whole.slopes.mml")));
    EXPECT_THAT(check({"Whole.sceA"}), ElementsAre("trap"));
    EXPECT_THAT(said, AllOf(HasSubstr("level 0,"), HasSubstr("1 accepted")));
}

TEST_F(Check, WhatIsAcceptedFollowsItsLevelThroughARebase) {
    build({pit}, "Old.sceA");
    scratch.write("Old.slopes.mml", scratch.read("Old.slopes.mml") + "<!-- check: accept trap at 2,1; caf\x8E -->");
    // The same level, 10 WU to the south, after another.
    build({long_ramp + talus_only,
           "start -2,11\nroom hall -8,10 0,10 0,12 -8,12\nroom side 0,10 1,10 1,12 0,12\n"
           "room bottom 1,10 3,10 3,12 1,12\nfloor -3\nceiling 2\n"});
    ASSERT_EQ(run({"rebase", "Old.sceA", "Map.sceA", "-o", "New.mml"}).status, 0);
    EXPECT_THAT(scratch.read("New.mml"), HasSubstr("<!-- check: accept trap level 1 at 2,11; caf\x8E -->"));
    EXPECT_THAT(check({"Map.sceA", "--slopes", "New.mml"}), IsEmpty());
}

TEST_F(Check, FlattenMendsWhatIsStaleInEveryKindOfPlatform) {
    for (const char* flags : {"floor", "ceiling", "floor ceiling"}) {
        for (const char* more : {"", "fills", "starts-extended", "fills starts-extended door"}) {
            build({fmt::format("{}{}platform {} {}\n{}floor 0.25\nceiling 1.5\n", hall, middle, flags, more,
                               beyond)});
            scratch.write(
                "Map.slopes.mml",
                slopes("<polygon index='1'><floor sy='0.125' b='0'/><ceiling sx='-0.25' b='1.5'/></polygon>"));
            // The leaves of a split door that starts shut belong at its middle, whatever its slopes.
            const bool is_shut = std::string_view(flags) == "floor ceiling" &&
                                 std::string_view(more).find("extended") != std::string_view::npos;
            EXPECT_THAT(check(), testing::Contains("stale-height").Times(is_shut ? 0 : 1)) << flags << ' ' << more;
            ASSERT_EQ(run({"flatten", "Map.sceA", "-o", "Flat.sceA"}).status, 0);
            EXPECT_THAT(check({"Flat.sceA"}), Not(testing::Contains("stale-height")))
                << flags << ' ' << more << said;
        }
    }
}

TEST_F(Check, HeightsThatFlattenKeepsApartAreNotStale) {
    // The press stops at 0.5, which is below the top of the floor under it.
    build({hall + middle + "platform ceiling low=0.5 high=2\n" + talus_only});
    scratch.write("Map.slopes.mml", slopes("<polygon index='1'><floor sx='0.25' b='0'/></polygon>"));
    EXPECT_THAT(check(), testing::Contains("stale-height"));
    ASSERT_EQ(run({"flatten", "Map.sceA", "-o", "Flat.sceA"}).status, 0);
    EXPECT_THAT(run({"height", "Flat.sceA", "--at", "2,1"}).output, HasSubstr("\"flat_floor\":0.498"));
    EXPECT_THAT(check({"Flat.sceA"}), Not(testing::Contains("stale-height")));
}

TEST_F(Check, ABrokenLevelIsAnErrorThatHidesNoOther) {
    build({gentle, gentle});
    scratch.write("Map.slopes.mml",
                  "<marathon><slopes>\n<level index='0'><polygon index='9'><floor b='0'/></polygon></level>\n"
                  "<level index='1'><polygon index='2'><floor b='0.5'/></polygon></level></slopes></marathon>");
    EXPECT_THAT(check({"Map.sceA"}, 1), ElementsAre("loading", "stale-height"));
    EXPECT_TRUE(message_matches(said, "Map.slopes.mml:2: error: level 0: ", "numbered from 0 to 2"));
    EXPECT_THAT(check({"Map.sceA", "--level", "1"}), ElementsAre("stale-height"));
    EXPECT_THAT(check({"Map.sceA", "--level", "2"}, 1), ElementsAre("loading"));
    EXPECT_THAT(check({"Nowhere.sceA"}, 1), ElementsAre("loading"));
    scratch.write("Map.slopes.mml", "<marathon><slopes version='9'/></marathon>");
    EXPECT_THAT(check({"Map.sceA"}, 1), ElementsAre("loading"));
}

TEST_F(Check, JsonHasThePlaceAndTheRemedy) {
    build({pit}, "a \"b\".sceA");
    const std::string json = run({"check", "a \"b\".sceA", "--json"}).output;
    EXPECT_TRUE(message_matches(
        json,
        R"({"levels":1,"errors":0,"warnings":1,"notes":0,"accepted":0,"findings":[{"severity":"warning",)"
        R"("kind":"trap","file":"a \"b\".)",
        R"("level":0,"polygon":2,"x":2.0000,"y":1.0000,"polygons":[)"));
    EXPECT_THAT(json, AllOf(HasSubstr(R"("remedy":"Make)"), testing::EndsWith("\"}]}\n")));
}

TEST_F(Check, AFilesNameThatEndsLikeALineNumberStaysItsName) {
    scratch.write("Map:12", "no map");
    const ProcessResult outcome = run({"check", "Map:12", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr(R"(Map:12","line":null,)"));
}

TEST_F(Check, MissingFilesAreErrorsThatSayWhoNamesThem) {
    build({gentle + "mml\n| <marathon><default_levels><music file='Music/Own.ogg'/></default_levels></marathon>\n"},
          "S/Map.sceA");
    scratch.write("S/MML/a.mml",
                  "<marathon><stringset index='129'><string index='11'>Pictures</string></stringset>\n"
                  "<sounds><sound index='1' file='Boom.wav'/><sound index='2' file='Boom.wav'/></sounds>\n"
                  "<overhead_map><font index='0' file='#4'/></overhead_map></marathon>");
    scratch.write("S/Plugins/P/Plugin.xml", "<plugin name='P'>\n<mml file='p.mml'/>\n<mml file='q.mml'/></plugin>");
    scratch.write(
        "S/Plugins/P/p.mml",
        "<marathon><opengl>\n<texture coll='17' bitmap='0' normal_image='Walls\\0.png'/></opengl></marathon>");
    const auto count_missing = [&](int status) {
        const Words kinds = check({"S"}, status);
        return std::count(kinds.begin(), kinds.end(), "missing-file");
    };
    EXPECT_EQ(count_missing(1), 5);
    EXPECT_THAT(said, HasSubstr("S/MML/a.mml:1: error: the string for the Images file names \"Pictures\""));
    EXPECT_THAT(said, HasSubstr("S/MML/a.mml:2: error: <sound file> names \"Boom.wav\""));
    EXPECT_THAT(said, HasSubstr("S/Plugins/P/Plugin.xml:3: error: <mml file> names \"q.mml\""));
    EXPECT_THAT(said, HasSubstr("S/Plugins/P/p.mml:2: error: <texture normal_image>"));
    EXPECT_THAT(said, HasSubstr("level 0: <music file> names \"Music/Own.ogg\""));
    for (const char* name :
         {"music/own.OGG", "Pictures.imgA", "Boom.wav", "Plugins/P/q.mml", "Plugins/P/Walls/0.png"})
        scratch.write(std::string("S/") + name, "<marathon/>");
    EXPECT_EQ(count_missing(0), 0);
}

TEST_F(Check, AMergeFolderIsCheckedAsItWillBeMerged) {
    build({gentle}, "M/00 First/First.sceA");
    build({pit}, "M/07 Pit/Pit.sceA");
    scratch.write("M/Resources/TEXT/00128.txt",
                  "<marathon_levels><level index='7'>\n<mml resource='1000'/>\n"
                  "<music file='Pit.ogg'/></level></marathon_levels>");
    scratch.write("M/Resources/TEXT/01000.txt", "<marathon/>");
    scratch.write("Game/Pit.ogg", "");
    EXPECT_THAT(check({"M", "--scenario", "Game"}), ElementsAre("trap"));
    EXPECT_THAT(said, HasSubstr("warning: level 7, polygon 2"));
    EXPECT_THAT(check({"M", "--scenario", "Game", "--level", "0"}), IsEmpty());
    // With no scenario to look in, the music may well be there.
    EXPECT_THAT(check({"M"}), ElementsAre("missing-file", "trap"));
    EXPECT_THAT(check({"M", "--scenario", "M"}, 1), ElementsAre("missing-file", "trap"));

    scratch.write("M/07 Pit/notes.mml", "<marathon><!-- check: accept trap level 0 --></marathon>");
    scratch.write("M/03 Empty/Map.scea", "");
    scratch.write("M/Resources/TEXT/00128.txt",
                  "<marathon_levels><default><lua resource='5'/></default></marathon_levels>");
    EXPECT_THAT(check({"M"}, 1), ElementsAre("missing-file", "loading", "loading"));  // The last is of Lua.
    EXPECT_THAT(said, AllOf(HasSubstr("\"TEXT 5\""), HasSubstr("level 3: this level's folder has no map")));
}

TEST_F(Check, FindsNoErrorOrWarningInRealMaps) {
    REQUIRE_REAL_DATA();
    Words paths = files_in(real_file("maps"));
    paths.push_back(real_file("marathon"));
    for (const std::string& path : paths) {
        check({path});
        EXPECT_THAT(said, HasSubstr(": 0 errors, 0 warnings")) << path;
    }
}

}  // namespace
}  // namespace talus::test
