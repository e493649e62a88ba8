// Tests the campaign and its physics, as the build puts them in share/talus.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "Client/Input/KeyHints.h"
#include "Core/Text.h"
#include "Files/Physics/PhysicsFlags.h"
#include "Files/Physics/PhysicsRecords.h"
#include "Files/Physics/StandardPhysics.h"
#include "Game/State/GameState.h"
#include "Platform/Disk.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

constexpr const char* campaign = TALUS_BINARY_DIR "/share/talus";
constexpr int level_count = 6;
constexpr Index grenade = 1;

Words files_ending(const std::string& folder, std::string_view extension) {
    Words paths = files_in(folder);
    std::erase_if(paths, [&](const std::string& path) { return !path.ends_with(extension); });
    return paths;
}

Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The value of the first field called `name` in a line of a trace.
double field(std::string_view line, std::string_view name) {
    const std::string key = fmt::format("\"{}\":", name);
    const std::string_view rest = line.substr(line.find(key) + key.size());
    return parse_number(rest.substr(0, rest.find_first_of(",}"))).value();
}

/// Expects the bot to finish these levels, and its script to do the same in `talus` with the player alive.
void expect_a_way_through(int first, int last, const Words& flags = {}) {
    const Scratch scratch;
    const Words routes = files_ending(TALUS_SOURCE_DIR "/tests/campaign", ".route");
    ASSERT_EQ(count_of(routes), level_count);
    const Words start = joined({"--level", std::to_string(first)}, flags);
    const ProcessResult found = scratch.run(
        "talus-bot",
        joined(joined({campaign, "-o", "run"}, {routes.begin() + first, routes.begin() + last + 1}), start));
    ASSERT_EQ(found.status, 0) << found.output << found.messages;

    const std::string script = scratch.read("run");
    std::int64_t ticks = 0;
    for (const std::string_view line : split(script, "\n")) ticks += parse_integer(split(line).front()).value();
    scratch.write("run", script + "1 -\n");
    const ProcessResult replay = scratch.run("talus", joined({"--script", "run", "--trace", "-"}, start));
    EXPECT_EQ(replay.messages, "");
    const std::vector<std::string_view> trace = split(replay.output, "\n");
    // The added tick runs in the next level, or not at all after the last level.
    const bool is_the_end = last + 1 == level_count;
    ASSERT_EQ(count_of(trace), ticks + (is_the_end ? 0 : 1));
    EXPECT_EQ(field(trace.back(), "level"), is_the_end ? last : last + 1);
    EXPECT_GE(field(trace.back(), "health"), 0);
    EXPECT_EQ(found.output.ends_with("Exit to level 256\n"), is_the_end);
}

class CampaignLevel : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Each, CampaignLevel, testing::Range(0, level_count));

TEST_P(CampaignLevel, IsWonFromAColdStart) {
    expect_a_way_through(GetParam(), GetParam());
}

TEST(Campaign, TheFirstLevelIsWonAsAnOlderEngineSeesIt) {
    expect_a_way_through(0, 0, {"--no-slopes"});
}

TEST(Campaign, IsWonFromEndToEndWithWhatIsCarried) {
    expect_a_way_through(0, level_count - 1);
}

TEST(Campaign, EachLevelIsLargeAndSloped) {
    Warnings warnings;
    const Scenario scenario({campaign}, warnings);
    EXPECT_EQ(scenario.name(), "Angle of Repose");
    for (int number = 0; number < level_count; ++number) {
        const Level level = scenario.level(number, warnings);
        EXPECT_GE(count_of(level.polygons), 150) << level.name;
        EXPECT_GE(count_sloped_polygons(level), 30) << level.name;
    }
    EXPECT_EQ(all_of(warnings), "");
}

/// `key_hints` knows a key by its words, so a page that is reworded could lose its note, or gain a false one.
TEST(Campaign, EachKeyThatATerminalNamesGetsANoteAndNothingElseDoes) {
    Warnings warnings;
    const Scenario scenario({campaign}, warnings);
    Words noted;
    for (const int number : scenario.map().level_numbers()) {
        const Level level = scenario.level(number, warnings);
        for (const Terminal& terminal : level.terminals) {
            for (const TerminalPage& page : terminal.pages) {
                const std::string notes = key_hints(page.text, {}, true);
                if (!notes.empty()) noted.push_back(fmt::format("{}: {}", number, notes));
            }
        }
    }
    using testing::StartsWith;
    EXPECT_THAT(noted, testing::ElementsAre(StartsWith("0: W A S D →"), StartsWith("0: right button →"),
                                            StartsWith("0: mouse wheel →"), StartsWith("1: right button →")));
}

TEST(Campaign, PassesItsCheck) {
    const ProcessResult outcome = Scratch().run("talus-map", {"check", campaign});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output + outcome.messages, HasSubstr(" 0 errors, 0 warnings"));
}

TEST(Campaign, BuildsToTheSameBytesAgain) {
    const Scratch scratch;
    make_folder(scratch.path("uncut"));
    scratch.run("talus-map", joined({"build", "-o", "uncut/Map.sceA"},
                                    files_ending(TALUS_SOURCE_DIR "/data/campaign", ".plan")));
    scratch.run("talus-map", {"stairs", "uncut/Map.sceA", "--level", "0", "--step", "0.3", "-o", "Map.sceA"});
    scratch.run("talus-map", {"physics", TALUS_SOURCE_DIR "/data/physics/Campaign.physics", "-o", "Physics.phyA"});
    for (const char* const name : {"Map.sceA", "Map.slopes.mml", "Physics.phyA"})
        EXPECT_TRUE(read_file(scratch.path(name)) == read_file(joined_path(campaign, name))) << name;
}

TEST(CampaignPhysics, IsGivenToTheCampaignAndToNoOtherMap) {
    Warnings warnings;
    EXPECT_TRUE(has(load_game({}, warnings).world.physics.projectiles[grenade], ProjectileFlag::rebounds));
    EXPECT_EQ(encode_physics(
                  "", load_game({.scenario{joined_path(campaign, "Landing Station")}}, warnings).world.physics),
              encode_physics("", standard_physics()));
}

TEST(CampaignPhysics, AGrenadeFiredLevelRollsDownToAFoeThatAStandardOneFliesOver) {
    const Scratch scratch;
    scratch.write("plan", R"(plan 1
level Hill
room top -4,-2 0,-2 0,2 -4,2
  floor 4
room hill 0,-2 12,-2 12,2 0,2
  floor 0,0,4 12,0,0
  ceiling 6
start -1,0
item rifle -1,0
monster hunter-minor 10,0.3 blind=yes deaf=yes)");
    ASSERT_EQ(scratch.run("talus-map", {"build", "plan", "-o", "Hill.sceA"}).status, 0);
    scratch.write("script", "45 -\n1 fire2\n75 -");
    const Words run{"Hill.sceA", "--script", "script", "--trace", "-"};
    EXPECT_THAT(scratch.run("talus", run).output, testing::Not(HasSubstr("\"body\"")));
    EXPECT_THAT(scratch.run("talus", joined(run, {"--physics", joined_path(campaign, "Physics.phyA")})).output,
                HasSubstr("\"body\""));
}

}  // namespace
}  // namespace talus::test
