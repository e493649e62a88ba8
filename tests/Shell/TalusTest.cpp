// The `talus` program, from outside.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

constexpr const char* landing = TALUS_BINARY_DIR "/share/talus/Landing Station";

constexpr std::string_view ramp_plan = R"(plan 1
level "Ramp"
room foot -4,-2 0,-2 0,2 -4,2
room ramp 0,-2 4,-2 4,2 0,2
  floor 0,0,0 4,0,2
start -3,0
)";

class Talus : public testing::Test {
protected:
    void SetUp() override {
        scratch.write("ramp.plan", ramp_plan);
        ASSERT_EQ(scratch.run("talus-map", {"build", "ramp.plan", "-o", "Ramp.sceA"}).status, 0);
    }

    ProcessResult talus(std::string_view arguments) const {
        const std::vector<std::string_view> words = split(arguments);
        std::vector<std::string> list(words.begin(), words.end());
        // Landing Station's path has a space in it, so it is substituted after splitting.
        std::replace(list.begin(), list.end(), std::string("LANDING"), std::string(landing));
        return scratch.run("talus", list);
    }

    std::vector<nlohmann::json> trace(std::string_view script, const std::string& arguments) const {
        scratch.write("script", script);
        const ProcessResult outcome = talus(arguments + " --script script --trace -");
        EXPECT_EQ(outcome.status, 0) << outcome.messages;
        std::vector<nlohmann::json> lines;
        for (const std::string_view line : split(outcome.output, "\n"))
            lines.push_back(nlohmann::json::parse(line));
        return lines;
    }

    Scratch scratch;
};

TEST_F(Talus, TracesEachTickFromTheStartThatIsAskedFor) {
    const auto lines = trace("\xEF\xBB\xBF# rest\r\n2 -\r\n\r\n1 Forward, run\r\n",
                             "Ramp.sceA --at 1,-1.5 --facing -90 --pitch 45");
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[0]["tick"], 1);
    EXPECT_EQ(
        lines[0]["player"],
        nlohmann::json::parse(
            R"({"x":1,"y":-1.5,"z":0.5,"yaw":270,"pitch":45,"polygon":1,"grounded":true,"health":150,"oxygen":10800})"));
    EXPECT_NEAR(lines[2]["player"]["y"].get<double>(), -1.5 - 655.0 / 65536, 1e-4);
    EXPECT_NE(lines[0]["hash"], lines[1]["hash"]);
}

TEST_F(Talus, WithoutSlopesARampIsACliff) {
    EXPECT_GT(trace("90 forward,run", "Ramp.sceA").back()["player"]["z"], 1.8);
    EXPECT_EQ(trace("90 forward,run", "Ramp.sceA --no-slopes").back()["player"]["x"], -0.25);
}

TEST_F(Talus, LandingStationRunsUpARampAndIntoAPinch) {
    const auto lines = trace("300 forward,run", "LANDING --no-monsters");
    ASSERT_EQ(lines.size(), 300U);
    const nlohmann::json& player = lines.back()["player"];
    const std::string place = player["x"].dump() + ',' + player["y"].dump();
    const auto heights = nlohmann::json::parse(scratch.run("talus-map", {"height", landing, "--at", place}).output);
    EXPECT_GT(player["z"].get<double>(), lines.front()["player"]["z"].get<double>() + 1);
    EXPECT_NEAR(heights["ceiling"].get<double>() - heights["floor"].get<double>(), 0.8, 0.002);
}

/// A tour is a script whose first two lines give the options to start with, and ranges for where it must end.
TEST_F(Talus, EachTourOfLandingStationEndsWhereItSays) {
    const std::vector<std::string> tours = files_in(TALUS_SOURCE_DIR "/tests/tours");
    ASSERT_FALSE(tours.empty());
    for (const std::string& path : tours) {
        const Bytes bytes = read_file(path);
        const std::vector<std::string_view> lines = lines_of(ByteView(bytes).chars());
        const auto after_colon = [&](int line) { return lines.at(line).substr(lines.at(line).find(':') + 1); };
        const nlohmann::json last =
            trace(ByteView(bytes).chars(), std::string(after_colon(0)) + " LANDING --no-monsters").back();
        ASSERT_TRUE(lines.at(1).starts_with("# expect: level=")) << path;
        for (const std::string_view expectation : split(after_colon(1))) {
            const std::string name(expectation.substr(0, expectation.find('=')));
            const std::string_view range = expectation.substr(name.size() + 1);
            const std::size_t dots = range.find("..");
            const double value = (last.contains(name) ? last : last["player"])[name];
            EXPECT_GE(value, parse_number(range.substr(0, dots)).value()) << path << ": " << name;
            EXPECT_LE(value, parse_number(dots == std::string_view::npos ? range : range.substr(dots + 2)).value())
                << path << ": " << name;
        }
    }
}

TEST_F(Talus, AnExitCarriesTheClockAndTheOxygenOnAndTheLastOneEndsTheGame) {
    for (const int level : {1, 2}) {
        scratch.write(
            fmt::format("{}.plan", level),
            fmt::format("plan 1\nlevel L{0} vacuum=yes\nroom pad 0,0 2,0 2,2 0,2\ntrigger exit {0}\nstart 1,1\n",
                        level));
    }
    ASSERT_EQ(scratch.run("talus-map", {"build", "1.plan", "2.plan", "-o", "Two.sceA"}).status, 0);
    // Standing still for a tick starts the teleport, which leaves the level after 15 more and takes 15 to arrive.
    const auto lines = trace("100 -", "Two.sceA");
    ASSERT_EQ(lines.size(), 16U + 15 + 16);
    EXPECT_EQ(lines[15]["level"], 0);
    EXPECT_EQ(lines[16]["level"], 1);
    EXPECT_EQ(lines[16]["tick"], 17);
    EXPECT_EQ(lines[16]["player"]["oxygen"], 10800 - 17);
}

TEST_F(Talus, ASavedGameGoesOnAndAFilmReplaysWithNoDisplay) {
    const auto whole = trace("20 forward,run\n10 left", "Ramp.sceA --record all.film");
    trace("20 forward,run", "Ramp.sceA --save part.save --record part.film");
    EXPECT_EQ(trace("10 left", "part.save"), std::vector(whole.begin() + 20, whole.end()));
    EXPECT_EQ(trace("10 left", "part.film"), whole);
    EXPECT_EQ(nlohmann::json::parse(split(talus("all.film --trace -").output, "\n").back()), whole.back());
}

TEST_F(Talus, TheMapToolSweepsAShot) {
    const ProcessResult outcome =
        scratch.run("talus-map", {"ray", "Ramp.sceA", "--from", "-3,0,0.5", "--to", "3,0,0.5"});
    const auto impact = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(impact["surface"], "floor");
    EXPECT_EQ(impact["polygon"], 1);
    EXPECT_NEAR(impact["x"].get<double>(), 1, 0.001);
}

TEST_F(Talus, AScreenshotIsARepeatablePngOfTheSizeAskedFor) {
    for (const std::string name : {"a.png", "b.png"})
        ASSERT_EQ(talus("Ramp.sceA --size 320x200 --screenshot " + name).status, 0);
    const std::string png = scratch.read("a.png");
    EXPECT_TRUE(png.starts_with("\x89PNG"));
    EXPECT_EQ(ByteView(png).u32(16), 320U);
    EXPECT_EQ(ByteView(png).u32(20), 200U);
    EXPECT_EQ(png, scratch.read("b.png"));
}

TEST_F(Talus, ATimedemoNeedsNoDisplay) {
    const auto result = nlohmann::json::parse(talus("Ramp.sceA --size 64x64 --no-hud --timedemo 5").output);
    EXPECT_EQ(result["frames"], 5);
    EXPECT_EQ(result["draw_calls"], 1);
    EXPECT_GT(result["fps"], 0);
}

TEST_F(Talus, BadInputExitsWithOneAndSaysWhere) {
    scratch.write("typo", "1 -\n30 froward\n");
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"Ramp.sceA --script typo", "typo:2: error: \"froward\" is not a control; did you mean forward?"},
        {"Ramp.sceA --at 20,20 --screenshot a.png", "20,20 is in no polygon"},
        {"Ramp.sceA --level 3 --screenshot a.png", "there is no level 3"},
        {"Ramp.sceA --shapes ramp.plan --screenshot a.png", "ramp.plan: error"},
        {"Ramp.sceA --screenshot nowhere/a.png", "nowhere/a.png: error"},
        {"Absent.sceA", "Absent.sceA: error"},
        {"Ramp.sceA", "there is no display"}};
    for (const auto& [arguments, message] : cases) {
        const ProcessResult outcome = talus(arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_NE(outcome.messages.find(message), std::string::npos) << outcome.messages;
    }
}

TEST_F(Talus, BadUsageExitsWithTwo) {
    for (const std::string_view arguments : {"--at 1", "--size 0x5", "--facing nan", "--difficulty 5",
                                             "--timedemo 0", "--audio a.wav", "--unheard-of"}) {
        EXPECT_EQ(talus(arguments).status, 2) << arguments;
    }
}

}  // namespace
}  // namespace talus::test
