// talus-map as scripts see it: its output, its messages and its exit status.
#include <array>

#include "Core/Limits.h"
#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/PhysicsRecords.h"
#include "Files/Physics/StandardPhysics.h"
#include "Platform/Disk.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/RealData.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

using Arguments = std::vector<std::string>;

const std::string ramp_plan =
    "plan 1\nlevel Ramp\nroom a -4,0 0,0 0,2 -4,2\nfloor -4,0,0 0,0,1\nceiling 3\nstart -1,1\n";

double number_in(const ProcessResult& outcome, const std::string& key) {
    const std::string label = '"' + key + "\":";
    const std::size_t at = outcome.output.find(label);
    EXPECT_NE(at, std::string::npos) << key << " in " << outcome.output << outcome.messages;
    return at == std::string::npos ? -1000 : std::stod(outcome.output.substr(at + label.size()));
}

class TalusMap : public testing::Test {
protected:
    TalusMap() {
        scratch.write("ramp.plan", ramp_plan);
        scratch.write("Hand.sceA", wad_of({Corridor(2, "Caf\x8E \"1\"").chunks()}));
    }

    ProcessResult run(const Arguments& arguments) const { return scratch.run("talus-map", arguments); }

    void expect_failure(const Arguments& arguments, int status, std::string_view words) const {
        const ProcessResult outcome = run(arguments);
        EXPECT_EQ(outcome.status, status) << outcome.messages;
        EXPECT_EQ(outcome.output, "");
        EXPECT_TRUE(message_matches(outcome.messages, "", words));
    }

    Scratch scratch;
};

TEST_F(TalusMap, InfoPrintsTheDocumentedJson) {
    scratch.write(
        "Hand.slopes.mml",
        "<marathon><slopes><level><polygon index='1'><floor sx='0.1'/></polygon></level></slopes></marathon>");
    const ProcessResult outcome = run({"info", "Hand.sceA", "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.messages, "");
    EXPECT_EQ(outcome.output,
              R"({"checksum":12648430,"levels":[{"index":0,"name":"Café \"1\"","points":6,"lines":7,)"
              R"("sides":0,"polygons":2,"objects":1,"sloped_polygons":1}]})"
              "\n");
    EXPECT_EQ(number_in(run({"info", "Hand.sceA", "--json", "--no-slopes"}), "sloped_polygons"), 0);
    EXPECT_TRUE(message_matches(run({"info", "Hand.sceA"}).output, "Level", "Café \"1\""));
}

TEST_F(TalusMap, ABuiltMapHasTrueAndWorstCaseHeights) {
    ASSERT_EQ(run({"build", "ramp.plan", "-o", "Ramp.sceA"}).status, 0);
    const ProcessResult sloped = run({"height", "Ramp.sceA", "--at", "-3,1"});
    EXPECT_EQ(sloped.status, 0);
    EXPECT_EQ(number_in(sloped, "polygon"), 0);
    EXPECT_EQ(number_in(sloped, "floor"), 0.25);
    EXPECT_EQ(number_in(sloped, "ceiling"), 3);
    EXPECT_EQ(number_in(sloped, "flat_floor"), 1);
    EXPECT_EQ(number_in(sloped, "flat_ceiling"), 3);
    EXPECT_EQ(number_in(run({"height", "Ramp.sceA", "--at", "-3,1", "--no-slopes"}), "floor"), 1);
    EXPECT_TRUE(message_matches(scratch.read("Ramp.slopes.mml"), "<?xml", "<physics pathing=\"exact\" />"));
}

TEST_F(TalusMap, PlansBecomeLevelsInOrderAndBuildingIsRepeatable) {
    const std::string sample = TALUS_SOURCE_DIR "/tests/samples/plan-1.plan";
    const Arguments build{"build", "ramp.plan", sample, "-o", "Two.sceA"};
    ASSERT_EQ(run(build).status, 0);
    const std::string first = scratch.read("Two.sceA") + scratch.read("Two.slopes.mml");
    ASSERT_EQ(run(build).status, 0);
    EXPECT_EQ(scratch.read("Two.sceA") + scratch.read("Two.slopes.mml"), first);
    const auto at = [&](const std::string& place) {
        return run({"height", "Two.sceA", "--level", "1", "--at", place});
    };
    EXPECT_EQ(number_in(at("9,1.5"), "floor"), 0.5);
    EXPECT_EQ(number_in(at("3,1"), "ceiling"), 3.75);
    EXPECT_EQ(number_in(at("13,1"), "floor"), 2.25);
}

TEST_F(TalusMap, AStrayNulDoesNotCutAPlanShort) {
    scratch.write("ramp.plan", ramp_plan + '\0' + "room b 1,1 2,1 2,2\n");
    ASSERT_EQ(run({"build", "ramp.plan", "-o", "Ramp.sceA"}).status, 0);
    EXPECT_EQ(number_in(run({"info", "Ramp.sceA", "--json"}), "polygons"), 2);
}

TEST_F(TalusMap, APolygonSettlesOverlappingSpace) {
    scratch.write("ramp.plan", ramp_plan + "room b -3,-1 -2,-1 -2,3 -3,3\nfloor 5\n");
    ASSERT_EQ(run({"build", "ramp.plan", "-o", "Ramp.sceA"}).status, 0);
    EXPECT_TRUE(message_matches(run({"height", "Ramp.sceA", "--at", "-2.5,1"}).messages, "Ramp.sceA: warning",
                                "--polygon"));
    EXPECT_EQ(number_in(run({"height", "Ramp.sceA", "--at", "-2.5,1", "--polygon", "1"}), "floor"), 5);
}

TEST_F(TalusMap, SolvePrintsThePlane) {
    EXPECT_EQ(run({"solve", "-.5,0,0.75", "4,0,3", "-1,2,0"}).output,
              "{\"sx\":0.5000,\"sy\":-0.2500,\"b\":1.0000}\n");
    EXPECT_NEAR(number_in(run({"solve", "0,0,0", "3,0,1", "0,1,0"}), "sx"), 1.0 / 3, 1e-14);
    expect_failure({"solve", "0,0,0", "1,1,1", "2,2,5"}, 1, "in a line");
    expect_failure({"solve", "0,0", "1,1,1", "2,0,5"}, 2, "X,Y,Z");
}

TEST_F(TalusMap, AFailedBuildWritesNothingAndKeepsWhatWasThere) {
    scratch.write("bad.plan", "plan 1\nlevel Bad\nrom a\n");
    scratch.write("out/Old.sceA", "old");
    scratch.write("out/Old.slopes.mml/in the way", "");
    expect_failure({"build", "ramp.plan", "bad.plan", "-o", "out/New.sceA"}, 1, "bad.plan:3: error");
    expect_failure({"build", "ramp.plan", "ramp.plan", "-o", "out/New.sceA"}, 1, "same name");
    expect_failure({"build", "ramp.plan", "-o", "out/Old.sceA"}, 1, "Old.slopes.mml");
    expect_failure({"build", "ramp.plan", "-o", "nowhere/New.sceA"}, 1, "cannot write");
    expect_failure({"build", "ramp.plan", "-o", "./ramp.plan"}, 1, "overwrite");
    EXPECT_EQ(files_in(scratch.path("out")), std::vector{scratch.path("out/Old.sceA")});
    EXPECT_EQ(scratch.read("out/Old.sceA"), "old");
    EXPECT_EQ(scratch.read("ramp.plan"), ramp_plan);
}

TEST_F(TalusMap, BadInputExitsWith1) {
    scratch.write("empty", "");
    scratch.write("bad.mml", "<marathon>\n<slopes version='9'/></marathon>");
    expect_failure({"info", "missing"}, 1, "missing: error");
    expect_failure({"info", "empty"}, 1, "empty: error");
    expect_failure({"info", "ramp.plan"}, 1, "Name a Marathon map");
    expect_failure({"info", "Hand.sceA", "--level", "1"}, 1, "no level 1");
    expect_failure({"info", "Hand.sceA", "--slopes", "bad.mml"}, 1, "bad.mml:2: error");
    expect_failure({"info", "Hand.sceA", "--slopes", "missing.mml"}, 1, "missing.mml: error");
    expect_failure({"height", "Hand.sceA", "--at", "5,5"}, 1, "in no polygon");
    expect_failure({"height", "Hand.sceA", "--at", "1e300,0"}, 1, "in no polygon");
    expect_failure({"height", "Hand.sceA", "--at", "0.5,0.5", "--polygon", "1"}, 1, "not in polygon 1");
    expect_failure({"height", "Hand.sceA", "--at", "0.5,0.5", "--polygon", "2"}, 1, "no polygon 2");
}

TEST_F(TalusMap, BadUsageExitsWith2) {
    expect_failure({}, 2, "--help");
    expect_failure({"flaten", "Hand.sceA"}, 2, "did you mean flatten?");
    expect_failure({"info"}, 2, "map");
    expect_failure({"info", "Hand.sceA", "--jsn"}, 2, "--jsn");
    expect_failure({"info", "Hand.sceA", "--level", "-1"}, 2, "--level");
    expect_failure({"height", "Hand.sceA"}, 2, "--at");
    expect_failure({"height", "Hand.sceA", "--at", "1"}, 2, "X,Y");
    expect_failure({"build", "ramp.plan"}, 2, "--output");
    EXPECT_EQ(run({"--help"}).status, 0);
}

TEST(PhysicsWriter, WritesARealFilesTablesBackToTheByte) {
    REQUIRE_REAL_DATA();
    const Bytes real = read_file(real_file("physics/Standard.phyA"));
    const Bytes written = encode_physics("Standard", parse_physics(real));
    for (const std::string_view tag : {"MNpx", "FXpx", "PRpx", "PXpx", "WPpx"}) {
        const ByteView table = parse_wad(real).entries[0].payload(tag);
        EXPECT_FALSE(table.empty());
        EXPECT_EQ(parse_wad(written).entries[0].payload(tag).copy(), table.copy()) << tag;
    }
}

TEST(PhysicsTable, ChangesAlterOnlyWhatTheyNameAndSurviveCompiling) {
    const Scratch scratch;
    const std::string table = TALUS_SOURCE_DIR "/tests/samples/physics-1-changes.physics";
    ASSERT_EQ(scratch.run("talus-map", {"physics", table, "-o", "P.phyA"}).status, 0);
    Physics expected = standard_physics();
    expected.monsters[8].health = 55;
    expected.projectiles.push_back(expected.projectiles[0]);
    expected.projectiles.back().speed = 100;
    expected.weapons[1].triggers[0].projectile = 39;
    for (const std::string& path : {table, scratch.path("P.phyA")})
        EXPECT_EQ(encode_physics("", read_physics_file(path)), encode_physics("", expected)) << path;
}

TEST(PhysicsTable, ABadChangeIsRefusedAndNothingIsWritten) {
    const Scratch scratch;
    const std::array<const char*, 2> cases[] = {
        {"change monster", "Write \"change KIND NAME\""},
        {"change monstre crew health=1", "starts no record"},
        {"change projectile granade speed=1", "Did you mean grenade?"},
        {"change weapon rifle first.rouds=1", "Did you mean first.rounds?"},
        {"effect 0 a\nchange monster crew", "make a change the first record"}};
    for (const auto& [lines, remedy] : cases) {
        scratch.write("t", std::string("physics 1\n") + lines);
        EXPECT_TRUE(
            message_matches(scratch.run("talus-map", {"physics", "t", "-o", "P.phyA"}).messages, "t:", remedy));
        EXPECT_FALSE(is_file(scratch.path("P.phyA")));
    }
    EXPECT_TRUE(
        message_matches(scratch.run("talus-map", {"physics", "t", "-o", "./t"}).messages, "t:", "would overwrite"));
    scratch.write("t", std::string(max_text_size + 1, ' '));
    EXPECT_TRUE(
        message_matches(scratch.run("talus-map", {"physics", "t", "-o", "P.phyA"}).messages, "t:", "larger than"));
}

}  // namespace
}  // namespace talus::test
