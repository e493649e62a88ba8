// Saved games and films that version 0.1.0 wrote. expected.tsv is from that program's own traces of the films.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "Client/PlayerFolder.h"
#include "Core/Text.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/StoredLevel.h"
#include "Game/Saves/Version1Header.h"
#include "GameWorld/Views/WeaponView.h"
#include "Platform/Checksum.h"
#include "Platform/Disk.h"
#include "Support/ErrorChecks.h"
#include "Support/RealData.h"
#include "Support/Scratch.h"
#include "Support/StoredGames.h"

namespace talus::test {
namespace {

using testing::HasSubstr;
using Row = std::vector<std::string>;

std::string sample(const std::string& name) {
    return TALUS_SOURCE_DIR "/tests/samples/release-1/" + name;
}

/// One row of expected.tsv. Lengths are in 65,536ths of a WU.
Row row_of(const std::string& film, const GameState& game) {
    const Player& player = game.world.players.front();
    std::array<std::int64_t, 3> monsters{};
    for (const Monster& monster : game.world.monsters) {
        if (!monster.is_alive()) continue;
        monsters = {monsters[0] + 1, monsters[1] + monster.health,
                    monsters[2] + monster.spot.position.x + monster.spot.position.y + monster.spot.z};
    }
    Row row{film};
    for (const std::int64_t value : std::initializer_list<std::int64_t>{
             game.world.ticks, game.level_number, player.position.x, player.position.y, player.feet,
             player.vitals.health, monsters[0], monsters[1], monsters[2]})
        row.push_back(std::to_string(value));
    return row;
}

std::vector<Row> expected_of(const std::string& film) {
    std::vector<Row> rows = read_table(sample("expected.tsv"));
    std::erase_if(rows, [&](const Row& row) { return row.front() != film; });
    return rows;
}

/// Replays a film, and returns a row for every 900th tick and for the last.
std::vector<Row> replayed(const std::string& name, const Film& film, Warnings& warnings) {
    std::vector<Row> rows;
    Index ticks = 0;
    replay(film, warnings, [&](const GameState& game) {
        ++ticks;
        if (ticks % 900 == 0 || ticks == film.length()) rows.push_back(row_of(name, game));
    });
    return rows;
}

class FirstRelease : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (!GetParam().starts_with("marathon")) return;
        REQUIRE_REAL_DATA();
        search.scenario = real_file("marathon");
    }

    ScenarioSearch search;
    Warnings warnings;
};

INSTANTIATE_TEST_SUITE_P(SoundSample, FirstRelease,
                         testing::Values("campaign-0", "campaign-1", "campaign-2", "campaign-3", "campaign-4",
                                         "campaign-5", "fight-0", "fight-1", "fight-2", "fight-3", "fight-4",
                                         "fight-5", "whole-campaign", "landing-station", "no-slopes", "given-files",
                                         "own-map", "bundled-files", "marathon-arrival", "marathon-fight"));

TEST_P(FirstRelease, FilmReplaysAsItWasPlayed) {
    const Film film = load_film(sample(GetParam() + ".film"), search, warnings);
    ASSERT_FALSE(expected_of(GetParam()).empty());
    EXPECT_EQ(replayed(GetParam(), film, warnings), expected_of(GetParam()));
    EXPECT_THAT(all_of(warnings), testing::Not(testing::ContainsRegex("parted|changed")));
    EXPECT_TRUE(film.start.world.rules == first_release_rules);
}

TEST_P(FirstRelease, SavedGameOpensWholeUnderTodaysRules) {
    const std::string path = sample(GetParam() + ".save");
    const GameState game = load_saved_game(path, search, warnings);
    // The fights were saved half way through their films, and the rest at the end.
    const std::vector<Row> rows = expected_of(GetParam());
    const Row& expected = GetParam().starts_with("fight") ? rows.at(2) : rows.back();
    // In a level that has been edited since, bodies are put back on their floors.
    Row found = row_of(GetParam(), game);
    if (all_of(warnings).find("play may differ") != std::string::npos)
        found[5] = expected[5], found[9] = expected[9];
    EXPECT_EQ(found, expected);
    EXPECT_TRUE(game.world.rules == marathon_rules);
    EXPECT_NE(game.scenario, nullptr);
    EXPECT_EQ(hash_of(saved_and_loaded_alone(game, warnings).world), hash_of(game.world));
}

TEST(FirstReleaseData, NeverChanges) {
    // The CRC-32 of the file as it was first committed.
    EXPECT_EQ(crc32_of(read_file(joined_path(bundled_folder(), "Release1.zip"))), 0xB81060B7U);
}

/// Runs a copy of the program whose bundled scenario has been rewritten.
TEST(FirstReleaseData, LetsTheCampaignTheArtAndThePhysicsChange) {
    const Scratch scratch;
    scratch.write("share/talus/Release1.zip", read_file(joined_path(bundled_folder(), "Release1.zip")));
    scratch.write("share/talus/Map.sceA", read_file(sample("Sample.sceA")));
    scratch.write("share/talus/MML/Name.mml",
                  "<marathon><scenario name='Angle of Repose'/><player energy='1'/></marathon>");
    scratch.write("share/talus/Physics.phyA", "physics 1\nchange monster fighter_minor health=1");
    scratch.write("share/talus/Shapes.shpA", encode_timing({}));
    make_folder(scratch.path("share/talus/Fonts"));
    scratch.write("bin/talus", read_file(TALUS_BINARY_DIR "/bin/talus"));
    scratch.write("wait.txt", "30 -");
    const auto run_copy = [&](const std::string& arguments) {
        const std::string command =
            fmt::format("cd '{}' && chmod +x bin/talus && XDG_DATA_HOME=$PWD bin/talus {} --trace trace 2>messages",
                        scratch.path(""), arguments);
        EXPECT_EQ(std::system(command.c_str()), 0) << scratch.read("messages");
        return scratch.read("trace");
    };
    for (const char* const name : {"campaign-0", "fight-3", "landing-station", "own-map", "bundled-files"}) {
        const std::string film = sample(name + std::string(".film"));
        EXPECT_TRUE(run_copy('\'' + film + '\'') == scratch.run("talus", {film, "--trace", "-"}).output) << name;
    }
    EXPECT_THAT(run_copy(fmt::format("'{}' --script wait.txt", sample("campaign-0.save"))),
                HasSubstr("\"level\":0"));
    EXPECT_THAT(scratch.read("messages"), HasSubstr("its own copy"));
}

TEST(FirstReleaseFilm, RecordedAgainStandsAloneAndKeepsItsRules) {
    const Scratch scratch;
    ASSERT_EQ(scratch.run("talus", {sample("landing-1.film"), "--trace", "old", "--record", "new.film"}).messages,
              "");
    ASSERT_EQ(scratch.run("talus", {"new.film", "--trace", "new"}).messages, "");
    EXPECT_TRUE(scratch.read("old") == scratch.read("new"));
    EXPECT_THAT(scratch.read("new"), HasSubstr(R"("x":-6.766891,"y":0.194397,"z":3.500000,"yaw":78.046875)"));
    EXPECT_THAT(member_of(scratch.path("new.film"), "levels/1/level.json"), HasSubstr(R"("rules":[])"));
}

class Version1 : public testing::Test {
protected:
    /// Copies Sample.sceA and its slopes into a folder of the scratch folder.
    std::string place_map(const std::string& folder) const {
        scratch.write(folder + "Sample.slopes.mml", read_file(sample("Sample.slopes.mml")));
        return scratch.write(folder + "Sample.sceA", read_file(sample("Sample.sceA")));
    }
    std::string load_error(std::string_view contents) {
        return error_of([&] { load_saved_game(scratch.write("old.save", contents), {}, warnings); });
    }

    Scratch scratch;
    Warnings warnings;
    const std::string save{ByteView(read_file(TALUS_SOURCE_DIR "/tests/samples/save-1.save")).chars()};
};

TEST_F(Version1, ASavedGameOpensBesideItsMap) {
    place_map("");
    const GameState loaded = load_saved_game(scratch.write("old.save", save), {}, warnings);
    // It was saved after "20 -; 1 fire; 19 -" at difficulty 3.
    EXPECT_EQ(loaded.world.ticks, 40);
    EXPECT_EQ(loaded.world.difficulty, 3);
    EXPECT_EQ(weapon_status_of(loaded.world, 0).magazines.at(0).rounds, 7);
    EXPECT_EQ(loaded.world.monsters.at(0).target, Actor::player(0));
    EXPECT_NEAR(fine_to_world(loaded.world.level.polygons[1].floor.surface.height_at(Point{8192, 0})),
                1 + 40.0 / 120, 0.002);
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(Version1, AFilmReplaysBesideItsMap) {
    place_map("");
    const Film film = load_film(scratch.write("old.film", read_file(TALUS_SOURCE_DIR "/tests/samples/film-1.film")),
                                {}, warnings);
    ASSERT_EQ(film.play.hashes.size(), 10U);
    int ticks = 0;
    replay(film, warnings, [&](const GameState&) { ++ticks; });
    EXPECT_EQ(ticks, 300);
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(Version1, AScenarioThatHasMovedIsFoundByItsLevelOrWhereTheUserSays) {
    const std::string map = place_map("far/away/");
    EXPECT_TRUE(message_matches(load_error(save), scratch.path("old.save"), "--scenario"));
    EXPECT_EQ(load_saved_game(scratch.path("old.save"), {.scenario = map}, warnings).world.ticks, 40);
    EXPECT_EQ(load_saved_game(scratch.path("old.save"), {.recent = {{1, "Other", map}}}, warnings).world.ticks, 40);
    place_map("Renamed/");
    EXPECT_EQ(load_error(save), "accepted");
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(Version1, DamageIsRefused) {
    place_map("");
    const std::string place = scratch.path("old.save");
    EXPECT_EQ(load_error(std::string(save).insert(save.size() - 1, "\r").insert(save.find('\n'), "\r")),
              "accepted");
    EXPECT_TRUE(message_matches(load_error(save.substr(0, save.size() - 40)), place, "cut short"));
    EXPECT_TRUE(message_matches(load_error(save.substr(0, 11)), place, "cut short"));
    EXPECT_TRUE(message_matches(load_error(std::string(save).replace(500, 1, "~")), place, "checksum"));
    EXPECT_TRUE(message_matches(load_error(std::string(save).replace(11, 1, "3")), place, "newer"));

    std::string body = unwrap_version_1(save_file_type, place, ByteView(save));
    EXPECT_TRUE(
        message_matches(load_error(ByteView(wrap_version_1(save_file_type, "[1,")).chars()), place, "damaged"));
    body.replace(body.find("\"polygon\":"), 10, "\"polygon\":9");
    EXPECT_TRUE(message_matches(load_error(ByteView(wrap_version_1(save_file_type, body)).chars()), place,
                                "\"polygon\" is 9"));
}

TEST_F(Version1, AGameOfLandingStationOpensThereHoweverItNamedTheBundledScenario) {
    const std::string path = sample("landing-1.save");
    for (const std::string& scenario :
         {std::string(), bundled_folder(), joined_path(bundled_folder(), "Map.sceA")}) {
        Json saved = Json::parse(unwrap_version_1(save_file_type, path, read_file(path)));
        saved["files"]["scenario"] = scenario;
        const GameState game =
            load_saved_game(scratch.write("a.save", wrap_version_1(save_file_type, saved.dump())), {}, warnings);
        EXPECT_EQ(game.world.level.name, "Far Side");
        EXPECT_EQ(game.scenario->name(), "Landing Station");
    }
}

TEST_F(Version1, AQuickSaveIsLoadedInItsOwnScenarioAndNeverReplaced) {
    const PlayerFolder library(scratch.path(""));
    const Scenario campaign({bundled_folder()}, warnings);
    // Version 0.1.0 named Landing Station's quick save after the campaign's map.
    const std::string old = scratch.write(fmt::format("Saved games/Quick save {:08x}.save",
                                                      crc32_of(ByteView(canonical_path(campaign.map().path())))),
                                          read_file(sample("landing-1.save")));
    EXPECT_EQ(library.latest_quick_save(Scenario({joined_path(bundled_folder(), "Landing Station")}, warnings)),
              old);
    EXPECT_EQ(library.latest_quick_save(campaign), "");
    EXPECT_NE(library.quick_save_path(campaign.map().path()), old);
}

}  // namespace
}  // namespace talus::test
