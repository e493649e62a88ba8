// Saved games and films of the present version.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>

#include "Client/ImageCodecs.h"
#include "Client/Thumbnail.h"
#include "Game/Game.h"
#include "Game/Saves/StoredGame.h"
#include "Game/TwoLevels.h"
#include "GameWorld/Inventory/Items.h"
#include "Platform/Disk.h"
#include "Support/RandomLevel.h"
#include "Support/StandardTypes.h"

namespace talus::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Saves : public TwoLevels {
protected:
    std::string load_error(ByteView file) {
        return error_of([&] { load_saved_game(folder.write("b.save", file), {}, warnings); });
    }
    /// The error from loading a.save after replacing the first `from` in one of its members.
    std::string load_error_with(const std::string& member, std::string_view from, std::string_view to) {
        std::string text = member_of(folder.path("a.save"), member);
        return load_error(
            with_member(folder.path("a.save"), member, text.replace(text.find(from), from.size(), to)));
    }
    GameState load(const std::string& name) { return load_saved_game(folder.path(name), {}, warnings); }
};

TEST_F(Saves, KnowWhatWasCarriedIntoTheirLevel) {
    GameState first = game();
    give_item(first.world, 0, rifle);
    first.world.players[0].vitals.health = 99;
    first.world.players[0].arsenal.rounds[3][0] = 17;
    first.world.next_level = 1;
    GameState second = state_after_exit(first, warnings);
    second.world.players[0].vitals = {};

    const GameState again = restart_level(saved_and_loaded_alone(second, warnings), warnings);
    EXPECT_EQ(again.level_number, 1);
    EXPECT_EQ(again.world.players[0].vitals.health, 99);
    EXPECT_EQ(count_carried(again.world, 0, rifle), 1);
    EXPECT_EQ(again.world.players[0].arsenal.rounds[3][0], 17);
}

TEST_F(Saves, HaveANameAndAThumbnail) {
    GameState played = game();
    played.mapped.assign(played.mapped.size(), true);
    save_game(folder.path("a.save"), played, {}, encode_png(overhead_thumbnail(played)));
    const GameSummary plain = summarise_saved_game(folder.path("a.save"));
    EXPECT_EQ(plain.name, "Lower");
    // The thumbnail has 8 pixels to a WU, with the player at 1,0 in its middle. The hall runs from 0,-2 to 4,2.
    const Image plan = *decode_thumbnail(plain.thumbnail_png);
    EXPECT_EQ(plan.at(192 + 16, 108 + 8), plan.at(192 - 4, 108 - 12));
    EXPECT_NE(plan.at(192 + 16, 108 + 8), plan.at(192 + 16, 108 + 20));
    EXPECT_EQ(plan.at(192 + 16, 108 + 20), plan.at(0, 0));

    Image picture({3, 2});
    picture.at(2, 1) = {10, 20, 30, 255};
    save_game(folder.path("a.save"), played, "\"Café\" <1>\n", encode_png(picture));
    const GameSummary named = summarise_saved_game(folder.path("a.save"));
    EXPECT_EQ(named.name, "\"Café\" <1>\n");
    EXPECT_EQ(named.origin.level_name, "Lower");
    EXPECT_TRUE(decode_thumbnail(named.thumbnail_png)->pixels == picture.pixels);

    EXPECT_EQ(decode_thumbnail(encode_png(Image({1025, 1}))), nullptr);
}

TEST_F(Saves, ResumeInTheLevelThatTheScenarioSearchAlreadyRead) {
    const std::string path = folder.path("a.save");
    save_game(path, game());
    for (const bool is_edited : {false, true}) {
        if (is_edited) folder.write("Hills/Map.slopes.mml", "<marathon/>");
        const StoredGame stored = open_stored_game(path, save_file_type, {}, warnings);
        const GameState resumed =
            resume_game(path, stored.state, saved_level_of(stored.level), stored.context, warnings);
        ASSERT_NE(stored.context.found.level, nullptr);
        EXPECT_EQ(resumed.levels.at(0), stored.context.found.level) << is_edited;
    }
}

TEST_F(Saves, TakeAnEditedLevelThatFits) {
    save_game(folder.path("a.save"), game());
    folder.write("Hills/Map.slopes.mml", R"(<marathon><slopes><level index="0">
        <polygon index="0"><floor sx="0.5" b="1"/></polygon></level></slopes></marathon>)");
    const GameState tilted = load("a.save");
    EXPECT_TRUE(message_matches(all_of(warnings), folder.path("a.save"), "slopes have changed"));
    EXPECT_EQ(tilted.world.players[0].feet, world_to_fine(1.5));

    build("ceiling 4", "ceiling 5");
    EXPECT_EQ(load("a.save").world.level.polygons[0].ceiling.flat_height, 5 * units_per_world);
    EXPECT_THAT(all_of(warnings), HasSubstr("Map.sceA has changed since"));
    EXPECT_THAT(all_of(warnings), Not(HasSubstr("own copy")));
}

TEST_F(Saves, GoOnInTheirOwnCopyOfALevelThatNoLongerFits) {
    const GameState played = game();
    save_game(folder.path("a.save"), played);
    const auto expect_own_copy = [&](std::string_view why) {
        warnings = {};
        GameState loaded = load("a.save");
        EXPECT_EQ(hash_of(loaded.world), hash_of(played.world)) << why;
        EXPECT_EQ(loaded.data().map, played.data().map) << why;
        EXPECT_THAT(all_of(warnings), testing::AllOf(HasSubstr(std::string(why)), HasSubstr("its own copy")));
        EXPECT_EQ(restart_level(loaded, warnings).data().map, played.data().map) << why;
    };
    build("start 1,0", "room more 0,-2 0,2 -4,2 -4,-2\nstart 1,0");
    expect_own_copy("changed too much");
    build("0,-2 4,-2 4,2 0,2", "2,-2 4,-2 4,2 2,2", "start 1,0", "start 3,0");
    expect_own_copy("no room for the player");
    build("ceiling 4", "ceiling 0.5");
    expect_own_copy("no room for the player");
    build();
    folder.write("Hills/Map.slopes.mml", "<marathon><slopes><level index='0'><polygon index='99'/>");
    expect_own_copy("Map.slopes.mml");
}

TEST_F(Saves, ThatAreDamagedOrNewerAreRefused) {
    save_game(folder.path("a.save"), game());
    const Bytes whole = read_file(folder.path("a.save"));
    remove_file(folder.path("Hills/Map.sceA"));
    const std::string place = folder.path("b.save");
    for (const std::size_t length : {std::size_t{50}, whole.size() / 2, whole.size() - 1}) {
        EXPECT_TRUE(message_matches(load_error(ByteView(whole).slice(0, static_cast<std::int64_t>(length), "")),
                                    place, "cut short"));
        EXPECT_TRUE(is_saved_game(place));
    }
    Bytes flipped = whole;
    flipped[100] ^= 1;
    EXPECT_TRUE(message_matches(load_error(flipped), place, "damaged"));

    EXPECT_EQ(load_error_with("talus-save.json", "Lower", "Other"), "accepted");
    EXPECT_TRUE(is_saved_game(place) && !is_film(place));
    EXPECT_TRUE(
        message_matches(load_error_with("talus-save.json", "\"version\":2", "\"version\":3"), place, "newer"));
    EXPECT_TRUE(
        message_matches(load_error_with("talus-save.json", "\"players\":1", "\"players\":9"), place, "newer"));
    EXPECT_TRUE(message_matches(load_error_with("talus-save.json", "\"players\":1", "\"players\":2"), place,
                                "\"players\""));
    EXPECT_TRUE(message_matches(load_error_with("talus-save.json", "\"level\":0", "\"level\":1"), place,
                                "lacks levels/1/"));
    EXPECT_TRUE(message_matches(load_error_with("levels/0/level.json", "\"rules\":[", "\"rules\":[\"flying\","),
                                place, "flying"));
    EXPECT_TRUE(message_matches(load_error_with("levels/0/level.json", "\"oxygen_item\":", "\"oxygen_item\":9"),
                                place, "oxygen_item"));
    EXPECT_TRUE(message_matches(load_error_with("levels/0/Slopes.mml", "index=\"1\"", "index=\"9\""), place,
                                "no such polygon"));
    EXPECT_TRUE(
        message_matches(load_error_with("state.json", "\"ticks\":", "\"ticks\":-5"), place, "\"ticks\" is -50"));
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    EXPECT_TRUE(
        message_matches(load_error_with("state.json", "{", "{\"a\":" + deep + ','), place, "nest more than 64"));
}

TEST_F(Saves, HoldEverySettingThatTheSimulationReads) {
    folder.write("Hills/MML/all.mml", read_file(TALUS_SOURCE_DIR "/tests/samples/settings.mml"));
    const GameState played = game();
    const ScenarioSettings& given = played.world.settings;
    ASSERT_FALSE(given.play == standard_settings(false).play);
    const ScenarioSettings kept = saved_and_loaded_alone(played, warnings).world.settings;
    const auto simulated = [](const ScenarioSettings& s) {
        return std::tie(s.play, s.panels, s.panel_reach, s.reach_height_weight, s.recharges, s.platforms, s.medias);
    };
    EXPECT_TRUE(simulated(kept) == simulated(given));
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(Saves, KeepTheFilesThatTheCommandLineAdded) {
    folder.write("a.mml", "<marathon><player energy='777'/></marathon>");
    folder.write("a.physics", "physics 1\nchange monster fighter_minor health=55");
    folder.write("a.slopes",
                 "<marathon><slopes><level name='Upper'><polygon index='0'>"
                 "<floor b='1.25'/></polygon></level></slopes></marathon>");
    const GameState played = load_game({.scenario = {.path = folder.path("Hills"),
                                                     .slopes_files = {folder.path("a.slopes")},
                                                     .mml_files = {folder.path("a.mml")},
                                                     .physics_file = folder.path("a.physics")}},
                                       warnings);
    for (const char* const name : {"a.mml", "a.physics", "a.slopes"}) remove_file(folder.path(name));

    GameState loaded = saved_and_loaded(saved_and_loaded(played, warnings), warnings);
    loaded.world.next_level = 1;
    const World next = state_after_exit(loaded, warnings).world;
    EXPECT_EQ(next.settings.play.player.starting_health, 777);
    EXPECT_EQ(next.physics.monsters[played.world.monsters.at(0).type].health, 55);
    EXPECT_EQ(next.players[0].feet, world_to_fine(1.25));
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(Saves, NoOutputReplacesAnInput) {
    folder.write("run.txt", "5 forward\n");
    folder.write("a.mml", "<marathon/>");
    const Words game{"Hills", "--script", "run.txt", "--mml", "a.mml"};
    const auto run = [&](Words words, const std::string& flag, const std::string& output) {
        words.insert(words.end(), {flag, output});
        return folder.run("talus", words);
    };
    ASSERT_EQ(run(game, "--save", "a.save").status + run(game, "--record", "a.film").status, 0);
    const std::pair<Words, std::string> cases[] = {{game, "Hills/Map.sceA"},
                                                   {game, "Hills/../Hills/Map.slopes.mml"},
                                                   {game, "run.txt"},
                                                   {game, "a.mml"},
                                                   {{"a.film", "--script", "run.txt"}, "a.film"},
                                                   {{"a.film", "--script", "run.txt"}, "Hills/Map.sceA"},
                                                   {{"a.save", "--script", "run.txt"}, "a.save"}};
    for (const auto& [words, input] : cases) {
        const std::string before = folder.read(input);
        for (const char* const flag : {"--save", "--record", "--trace", "--audio", "--screenshot"}) {
            EXPECT_EQ(run(words, flag, input).status, 1) << flag << ' ' << input;
            EXPECT_TRUE(folder.read(input) == before) << flag << ' ' << input;
        }
    }
    EXPECT_EQ(run({"Hills", "--script", "run.txt", "--save", "one"}, "--record", "./one").status, 1);

    const ProcessResult refused = run({"a.save", "--script", "run.txt"}, "--save", "./a.save");
    EXPECT_THAT(refused.messages, testing::AllOf(HasSubstr("a.save: error"), HasSubstr("another name")));
    EXPECT_EQ(run({"a.save", "--script", "run.txt"}, "--save", "b.save").status, 0);
    EXPECT_EQ(load("b.save").world.ticks, 10);
}

TEST_F(Saves, AFilmKeepsTheMouseAndWarnsWhenOutOfSync) {
    Game recorded(game());
    recorded.start_recording();
    const GameState& played = recorded.state();
    const auto swing = [i = 0](std::span<PlayerInput> inputs) mutable {
        inputs[0] = {.aims_with_mouse = true, .mouse_turn = (i++ / 3 - 9) * 4001, .mouse_look = -77};
        inputs[0].hold(ActionFlag::forward);
        return true;
    };
    recorded.run(60, swing, AtExit::stop, warnings);
    const Film& film = *recorded.recording();
    save_film(folder.path("a.film"), film);
    const Film loaded = load_film(folder.path("a.film"), {}, warnings);
    EXPECT_TRUE(loaded.play.inputs == film.play.inputs);
    EXPECT_TRUE(is_film(folder.path("a.film")) && !is_saved_game(folder.path("a.film")));
    EXPECT_TRUE(check_replay(loaded, 60, played, warnings));
    EXPECT_FALSE(check_replay(loaded, 60, game(), warnings));
    EXPECT_TRUE(message_matches(all_of(warnings), folder.path("a.film"), "parted"));
}

TEST_F(Saves, AFilmPlaysItsOwnLevelsWhateverBecomesOfTheScenario) {
    folder.write("run.txt", std::string(through_the_exit) + "40 fire,turn-left\n");
    const std::string played =
        folder.run("talus", {"Hills", "--script", "run.txt", "--record", "a.film", "--trace", "-"}).output;
    ASSERT_THAT(played, HasSubstr("\"level\":1"));
    const auto replayed = [&] { return folder.run("talus", {"a.film", "--trace", "-"}); };

    build("start 1,0", "room more 0,-2 0,2 -4,2 -4,-2\nstart 1,0", "floor 2", "floor 1");
    folder.write("Hills/MML/a.mml", "<marathon><player energy='5'/></marathon>");
    EXPECT_TRUE(replayed().output == played);
    EXPECT_EQ(replayed().messages, "");

    remove_file(folder.path("Hills/Map.sceA"));
    EXPECT_TRUE(replayed().output == played);
    EXPECT_THAT(replayed().messages, testing::AllOf(HasSubstr("\"Hills\", was not found"), HasSubstr("stand-in")));
    EXPECT_EQ(
        folder.run("talus", {"a.film", "--screenshot", "a.png", "--size", "64x36", "--audio", "a.wav"}).status, 0);
}

TEST_F(Saves, OfVersionTwoStillOpen) {
    // The film is of 10 seconds in both levels, with an MML file added, and the game was saved at its end.
    const std::string samples = TALUS_SOURCE_DIR "/tests/samples/";
    std::uint64_t last_hash = 0;
    int ticks = 0;
    replay(load_film(samples + "film-2.film", {}, warnings), warnings, [&](const GameState& game) {
        last_hash = hash_of(game.world);
        ++ticks;
    });
    EXPECT_EQ(ticks, 300);
    const GameState saved = load_saved_game(samples + "save-2.save", {}, warnings);
    EXPECT_EQ(saved.world.level.name, "Upper");
    EXPECT_EQ(saved.world.settings.play.player.starting_health, 777);
    EXPECT_EQ(hash_of(saved.world), last_hash);
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(Saves, AnHourOfTheLargestBundledLevelWithARestlessMouseIsUnderTwoMegabytes) {
    Film film = begin_film(load_game({}, warnings));
    Random random{3};
    // Every key and both axes are new in every tick, at any fraction of up to 30 degrees.
    const auto swing = [&] {
        return static_cast<FineAngle>(random.up_to(fine_full_turn / 6)) - fine_full_turn / 12;
    };
    for (int i = 0; i < 3600 * ticks_per_second; ++i) {
        film.play.inputs.push_back({random_fighting(random).held, true, swing(), swing()});
        if (i % ticks_per_second == 0) film.play.hashes.push_back(random.next() >> 32);
    }
    save_film(folder.path("a.film"), film);
    EXPECT_LT(read_file(folder.path("a.film")).size(), 2'000'000U);
}

TEST_F(Saves, AFailedWriteKeepsThePreviousSave) {
    folder.write("run.txt", "5 forward\n");
    save_game(folder.path("a.save"), game());
    const std::string before = folder.read("a.save");
    const auto save_under = [&](const std::string& limits) {
        const std::string command = "cd '" + folder.path("") + "' && " + limits +
                                    "; XDG_DATA_HOME=$PWD exec '" TALUS_BINARY_DIR
                                    "/bin/talus' Hills --script run.txt --save a.save 2>messages";
        const int result = std::system(command.c_str());
        return WIFEXITED(result) ? WEXITSTATUS(result) : -1;
    };
    // No file may grow past 1 kB, so the write fails as on a full disk.
    EXPECT_EQ(save_under("ulimit -f 2"), 1);
    EXPECT_THAT(folder.read("messages"), HasSubstr("a.save: error: cannot write it"));
    for (const std::string& path : files_in(folder.path(""))) EXPECT_FALSE(path.ends_with(".part")) << path;
    EXPECT_EQ(folder.read("a.save"), before);
    EXPECT_EQ(save_under("true"), 0);
    EXPECT_NE(folder.read("a.save"), before);
}

}  // namespace
}  // namespace talus::test
