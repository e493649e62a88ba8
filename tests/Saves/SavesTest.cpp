// Saved games and films; and long random play, which they must follow.
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>

#include "Files/Disk.h"
#include "GameWorld/Monsters/Births.h"
#include "GameWorld/Things/Items.h"
#include "GameWorld/Views/Hands.h"
#include "Shell/Saves/Envelope.h"
#include "Shell/Saves/Film.h"
#include "Shell/Saves/Landing.h"
#include "Support/Arena.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/RealData.h"
#include "Support/Refusal.h"
#include "Support/Scratch.h"
#include "Support/Standard.h"

namespace talus::test {
namespace {

std::string sample(const std::string& name) {
    return TALUS_SOURCE_DIR "/tests/samples/" + name;
}

Game game_in(const std::string& path, int level = 0, int difficulty = 2) {
    Options options;
    options.scenario.path = path;
    options.level = level;
    options.difficulty = difficulty;
    Warnings warnings;
    return load_game(options, warnings);
}

/// Every weapon, with plenty to fire, and every monster awake.
void stir_up(World& world) {
    for (const Index item : {1, 3, 5, 8, 13, 15, 22, 22, 34}) give_item(world, 0, item);
    for (const Index item : {2, 4, 6, 7, 9, 16, 23, 35}) world.players[0].vitals.items[item] = 500;
    for (Index i = 0; i < count_of(world.monsters); ++i) send_hunting(world, i);
}

/// The player cannot die, and every ten seconds is put somewhere else, so that the whole level is fought over.
void play_at_random(World& world, Random& random, int ticks) {
    Input input;
    for (int i = 0; i < ticks; ++i) {
        Player& player = world.players[0];
        const auto polygon = static_cast<Index>(random.up_to(count_of(world.level.polygons) - 1));
        const Polygon& there = world.level.polygons[polygon];
        if (i % 300 == 299 && !there.detached && is_convex(there.corners) &&
            there.headroom_at(fine_centre_of(there.corners)) > fine_per_world &&
            !is_near_an_edge(centre_of(there.corners), there.corners, 256))
            player.teleport_to = {.polygon = polygon};
        if (i % 10 == 0) input = random_fighting(random);
        player.vitals.health = 5000;
        player.vitals.oxygen = full_oxygen;
        tick(world, {&input, 1});
        world.next_level.reset();
        if (i % 10 != 0) continue;
        ASSERT_EQ(first_stray_in(world), "");
        ASSERT_FALSE(figures_of(world).empty());
        ASSERT_LE(hands_of(world, 0).size(), 6U);
    }
}

void expect_to_go_on_alike(Game& game, Random& random, int ticks) {
    Warnings warnings;
    Game loaded = decode_game("a.save", encode_game(game), marathon_rules, warnings);
    EXPECT_EQ(all_of(warnings).find("changed"), std::string::npos);
    ASSERT_EQ(hash_of(loaded.world), hash_of(game.world));
    Random same = random;
    play_at_random(game.world, random, ticks);
    play_at_random(loaded.world, same, ticks);
    EXPECT_EQ(hash_of(loaded.world), hash_of(game.world));
}

TEST(RandomPlay, KeepsEveryBodyInsideGeneratedLevels) {
    for_all_seeds(8, [](Random& random) {
        Level level = random_level(random);
        enliven(level, random);
        level.slope_rules.exact_pathing = random.up_to(1) == 0;
        level.slope_rules.exact_projectiles = random.up_to(3) > 0;
        level.monster_placements.resize(47);
        for (int i = 0; i < 8; ++i)
            level.monster_placements[1 + random.up_to(45)] = {
                .may_appear_anywhere = true, .at_start = 1, .least = 1};
        const WorldPoint start = to_world(centre_of(level.polygons[0].corners));
        Arena arena({}, std::move(level), start);
        stir_up(arena.world);
        play_at_random(arena.world, random, 600);
    });
}

/// TALUS_TEST_TICKS=9000 makes it five minutes on each.
TEST(RandomPlay, KeepsEveryBodyInsideRealLevelsAndSurvivesASave) {
    REQUIRE_REAL_DATA();
    const char* const asked = std::getenv("TALUS_TEST_TICKS");
    Random random{4};
    for (const std::vector<std::string>& row : read_table(real_file("levels.tsv"))) {
        SCOPED_TRACE(row[0] + " " + row[1]);
        Game game = game_in(real_file(row[0]), std::stoi(row[1]), static_cast<int>(random.up_to(4)));
        stir_up(game.world);
        play_at_random(game.world, random, asked != nullptr ? std::stoi(asked) : 120);
        expect_to_go_on_alike(game, random, 20);
    }
}

class Saves : public testing::Test {
protected:
    Saves() { build(ByteView(read_file(sample("plan-1-combat.plan"))).chars()); }

    void build(std::string_view plan) const {
        folder.write("level.plan", plan);
        ASSERT_EQ(folder.run("talus-map", {"build", "level.plan", "-o", "Sample.sceA"}).status, 0);
    }
    void edit(const std::string& name, std::string_view from, std::string_view to) const {
        std::string text = folder.read(name);
        folder.write(name, text.replace(text.find(from), from.size(), to));
    }
    Game game() const { return game_in(folder.path("Sample.sceA")); }
    std::string refusal(const std::string& name) {
        return refusal_of([&] { load_saved_game(folder.path(name), warnings); });
    }

    Scratch folder;
    Warnings warnings;
};

TEST_F(Saves, HoldEverythingAtAnyMomentOfLandingStation) {
    Random random{9};
    Game bundled = game_in(landing_folder());
    stir_up(bundled.world);
    for (int i = 0; i < 3; ++i) {
        play_at_random(bundled.world, random, 310);
        expect_to_go_on_alike(bundled, random, 60);
    }
}

TEST_F(Saves, KnowWhatWasCarriedIntoTheirLevel) {
    Game first = game_in(landing_folder());
    give_item(first.world, 0, rifle);
    first.world.players[0].vitals.health = 99;
    first.world.players[0].arsenal.rounds[3][0] = 17;
    first.world.next_level = 1;
    Game second = follow_exit({}, first, warnings).value();
    second.world.players[0].vitals = {};

    const Game again = restart_level(decode_game("a.save", encode_game(second), marathon_rules, warnings), warnings);
    EXPECT_EQ(again.level_number, 1);
    EXPECT_EQ(again.world.players[0].vitals.health, 99);
    EXPECT_EQ(count_carried(again.world, 0, rifle), 1);
    EXPECT_EQ(again.world.players[0].arsenal.rounds[3][0], 17);
}

TEST_F(Saves, OfVersionOneOpenBesideTheirMap) {
    const Game loaded = load_saved_game(folder.write("old.save", read_file(sample("save-1.save"))), warnings);
    // It was saved after "20 -; 1 fire; 19 -" at difficulty 3.
    EXPECT_EQ(loaded.world.ticks, 40);
    EXPECT_EQ(loaded.world.difficulty, 3);
    EXPECT_EQ(weapon_status_of(loaded.world, 0).magazines.at(0).rounds, 7);
    EXPECT_EQ(loaded.world.monsters.at(0).target, Actor::player(0));
    EXPECT_NEAR(fine_to_world(loaded.world.level.polygons[1].floor.surface.height_at(Point{8192, 0})),
                1 + 40.0 / 120, 0.002);
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(Saves, FilmsOfVersionOneReplayAsTheyWereRecorded) {
    const Film film = load_film(folder.write("old.film", read_file(sample("film-1.film"))));
    Game replay = start_of(film, warnings);
    ASSERT_EQ(film.inputs.size(), 300U);
    ASSERT_EQ(film.hashes.size(), 10U);
    for (Index i = 0; i < count_of(film.inputs); ++i) {
        tick(replay.world, {&film.inputs[i], 1});
        ASSERT_TRUE(check_replay(film, i + 1, replay, warnings)) << i;
    }
}

TEST_F(Saves, AFilmKeepsTheMouseAndSaysWhenItGoesAstray) {
    Game played = game();
    Film film = begin_film(played);
    for (int i = 0; i < 60; ++i) {
        const Input input =
            Input{.aims_with_mouse = true, .mouse_turn = (i / 3 - 9) * 4001, .mouse_look = -77}.hold(
                Control::forward);
        tick(played.world, {&input, 1});
        record_tick(film, input, played);
    }
    save_film(folder.path("a.film"), film);
    const Film loaded = load_film(folder.path("a.film"));
    EXPECT_TRUE(loaded.inputs == film.inputs);
    EXPECT_TRUE(is_film(folder.path("a.film")) && !is_saved_game(folder.path("a.film")));
    EXPECT_TRUE(check_replay(loaded, 60, played, warnings));
    EXPECT_FALSE(check_replay(loaded, 60, game(), warnings));
    EXPECT_TRUE(says(all_of(warnings), folder.path("a.film"), "parted"));
}

TEST_F(Saves, SayWhenTheSlopesOrTheMapHaveChanged) {
    save_game(folder.path("a.save"), game());
    folder.write(
        "Sample.slopes.mml",
        R"(<marathon><slopes><level><polygon index="0"><floor sx="0.5" b="1"/></polygon></level></slopes></marathon>)");
    const Game tilted = load_saved_game(folder.path("a.save"), warnings);
    EXPECT_TRUE(says(all_of(warnings), folder.path("a.save"), "slopes have changed"));
    EXPECT_EQ(tilted.world.players[0].feet, world_to_fine(1.5));
    EXPECT_EQ(first_stray_in(tilted.world), "");

    edit("level.plan", "ceiling 4", "ceiling 5");
    build(folder.read("level.plan"));
    EXPECT_EQ(refusal("a.save"), "accepted");
    EXPECT_NE(all_of(warnings).find("Sample.sceA has changed"), std::string::npos);

    build(folder.read("level.plan") + "room more 0,-2 0,2 -4,2 -4,-2\n  floor 0\n  ceiling 3\n");
    EXPECT_TRUE(says(refusal("a.save"), folder.path("a.save"), "changed too much"));
}

TEST_F(Saves, ThatAreDamagedOrNewerAreRefused) {
    const Bytes whole = encode_game(game());
    const std::string text(ByteView(whole).chars());
    const auto refusal_for = [&](std::string_view contents) {
        folder.write("b.save", contents);
        return refusal("b.save");
    };
    const std::string place = folder.path("b.save");
    EXPECT_EQ(refusal_for(std::string(text).insert(text.size() - 1, "\r").insert(text.find('\n'), "\r")),
              "accepted");
    EXPECT_TRUE(says(refusal_for(text.substr(0, text.size() - 40)), place, "cut short"));
    EXPECT_TRUE(says(refusal_for(text.substr(0, 11)), place, "cut short"));
    EXPECT_TRUE(says(refusal_for(std::string(text).replace(500, 1, "~")), place, "checksum"));
    EXPECT_TRUE(says(refusal_for(std::string(text).replace(11, 1, "2")), place, "newer"));

    std::string body = text.substr(text.find('\n') + 1);
    const auto resealed = [](const std::string& contents) {
        return std::string(ByteView(seal({"save"}, contents)).chars());
    };
    EXPECT_TRUE(says(refusal_for(resealed("[1,")), place, "damaged"));
    EXPECT_TRUE(says(refusal_for(resealed(body.replace(body.find("\"polygon\":"), 10, "\"polygon\":9"))), place,
                     "\"polygon\" is 9"));
}

TEST_F(Saves, NeverReplaceTheMap) {
    folder.write("run.txt", "5 forward\n");
    const std::string before = folder.read("Sample.sceA");
    for (const char* const flag : {"--save", "--record", "--trace"}) {
        EXPECT_EQ(folder.run("talus", {"Sample.sceA", "--script", "run.txt", flag, "./Sample.sceA"}).status, 1);
        EXPECT_EQ(folder.run("talus", {"Sample.sceA", "--script", "run.txt", flag, "./Another"}).status, 0);
    }
    EXPECT_EQ(folder.read("Sample.sceA"), before);
}

TEST_F(Saves, AFailedWriteKeepsThePreviousSave) {
    folder.write("run.txt", "5 forward\n");
    save_game(folder.path("a.save"), game());
    const std::string before = folder.read("a.save");
    const auto save_under = [&](const std::string& limits) {
        const std::string command = "cd '" + folder.path("") + "' && " + limits +
                                    "; exec '" TALUS_BINARY_DIR
                                    "/bin/talus' Sample.sceA --script run.txt --save a.save 2>messages";
        const int result = std::system(command.c_str());
        return WIFEXITED(result) ? WEXITSTATUS(result) : -1;
    };
    // No file may grow past 1 kB, so the write fails as on a full disk.
    EXPECT_EQ(save_under("ulimit -f 2"), 1);
    EXPECT_TRUE(says(folder.read("messages"), "a.save", "cannot write it"));
    for (const std::string& path : files_in(folder.path(""))) EXPECT_FALSE(path.ends_with(".part")) << path;
    EXPECT_EQ(folder.read("a.save"), before);
    EXPECT_EQ(save_under("true"), 0);
    EXPECT_NE(folder.read("a.save"), before);
}

}  // namespace
}  // namespace talus::test
