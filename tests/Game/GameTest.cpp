// The play loop, with several players and no window.
#include <gmock/gmock.h>

#include "Game/Game.h"
#include "Game/HotReload.h"
#include "Game/Trace.h"
#include "Game/TwoLevels.h"
#include "Platform/Disk.h"

namespace talus::test {
namespace {

using testing::HasSubstr;

/// Logs what it is told, one letter for each call.
struct Log : GameObserver {
    void after_tick(const GameState&) override { text += 't'; }
    void after_skipped_tick(const GameState&) override { text += 's'; }
    void after_jump(const GameState&) override { text += 'J'; }
    void after_level_change(const GameState&, Warnings&) override { text += 'L'; }

    std::string text;
};

class ThreePlayers : public TwoLevels {
protected:
    /// Player 0 reaches the exit, 7 WU away, well within this time.
    static constexpr int ticks = 200;

    ThreePlayers() {
        build("start 1,0 facing=0", "start 1,0 facing=0\nstart 1,-1 facing=0\nstart 1,1 facing=0",
              "start 1,1 facing=0\nmonster fighter-minor 20",
              "start 1,1 facing=0\nstart 1,-3 facing=0\nstart 1,3 facing=0\nmonster fighter-minor 20");
    }

    GameState start() {
        return load_game({.scenario = {folder.path("Hills")}, .without_monsters = true, .player_count = 3},
                         warnings);
    }

    /// Player 0 runs for the exit, player 1 turns on the spot, and player 2 does nothing.
    static bool script(std::span<PlayerInput> inputs) {
        inputs[0].hold(ActionFlag::forward).hold(ActionFlag::run);
        inputs[1].hold(ActionFlag::turn_left);
        return true;
    }
};

TEST_F(ThreePlayers, EachHasItsOwnStartAndInput) {
    Game game(start());
    ASSERT_EQ(game.run(20, script, AtExit::follow, warnings), RunResult::ran_all_ticks);
    const auto& players = game.state().world.players;
    ASSERT_EQ(players.size(), 3U);
    EXPECT_GT(players[0].position.x, world_to_fine(1.5));
    EXPECT_EQ(players[1].position, world_to_fine({1, -1}));
    EXPECT_NE(players[1].yaw, 0);
    EXPECT_EQ(players[2].position, world_to_fine({1, 1}));
    EXPECT_EQ(players[2].yaw, 0);
}

TEST_F(ThreePlayers, OneTakesTheExitAndAllArriveWithWhatTheyCarry) {
    Game game(start());
    Log log;
    game.add_observer(log);
    for (const Index i : {0, 1, 2}) game.state().world.players[i].vitals.health = 100 + i;

    ASSERT_EQ(game.run(ticks, script, AtExit::stop, warnings), RunResult::stopped_at_exit);
    const std::int64_t exit_tick = game.state().world.ticks;
    EXPECT_EQ(game.state().level_number, 0);
    ASSERT_EQ(game.run(2, script, AtExit::follow, warnings), RunResult::ran_all_ticks);
    EXPECT_EQ(log.text, std::string(exit_tick, 't') + "Ltt");
    EXPECT_EQ(game.state().level_number, 1);
    EXPECT_EQ(game.state().world.ticks, exit_tick + 2);
    EXPECT_EQ(game.state().world.players[2].position, world_to_fine({1, 3}));

    const GameState restarted = restart_level(game.state(), warnings);
    for (const Index i : {0, 1, 2}) {
        EXPECT_EQ(game.state().world.players[i].vitals.health, 100 + i);
        EXPECT_EQ(restarted.world.players[i].vitals.health, 100 + i);
    }
}

TEST_F(ThreePlayers, ADeadPlayerStartsTheNextLevelAlive) {
    GameState state = start();
    state.world.players[1].vitals.health = -1;
    state.world.players[1].death = DamageKick::Death::soft;
    ASSERT_FALSE(state.world.players[1].is_alive());
    state.world.next_level = 1;
    const GameState next = state_after_exit(state, warnings);
    EXPECT_EQ(next.world.players[1].vitals.health, next.world.settings.play.player.starting_health);
}

TEST_F(ThreePlayers, TheLoopWaitsForASourceThatHasNoInputYet) {
    Game game(start());
    int ready = 3;
    EXPECT_EQ(game.run(
                  10, [&](std::span<PlayerInput>) { return ready-- > 0; }, AtExit::follow, warnings),
              RunResult::out_of_input);
    EXPECT_EQ(game.state().world.ticks, 3);
}

TEST_F(ThreePlayers, TheLocalPlayerIsTracedAndDoesNotChangeTheSimulation) {
    Game first(start());
    Game second(start());
    second.state().options.local_player = 2;
    TraceWriter trace(folder.path("trace"));
    second.add_observer(trace);
    for (Game* const game : {&first, &second}) game->run(ticks, script, AtExit::follow, warnings);
    EXPECT_EQ(hash_of(first.state().world), hash_of(second.state().world));
    EXPECT_THAT(folder.read("trace"), HasSubstr(R"("player":{"x":1.000000,"y":3.000000)"));
}

TEST_F(ThreePlayers, ASavedGameGoesOnAlikeThroughTheExit) {
    Game game(start());
    game.run(30, script, AtExit::follow, warnings);
    Game loaded(saved_and_loaded(game.state(), warnings));
    for (Game* const each : {&game, &loaded}) each->run(ticks, script, AtExit::follow, warnings);
    EXPECT_EQ(loaded.state().level_number, 1);
    EXPECT_EQ(hash_of(loaded.state().world), hash_of(game.state().world));
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(ThreePlayers, AFilmReplaysAndSeeksAcrossTheExitWithoutTheScenario) {
    Game game(start());
    game.start_recording();
    game.run(10, script, AtExit::follow, warnings);
    const std::uint64_t early_hash = hash_of(game.state().world);
    game.run(ticks - 10, script, AtExit::follow, warnings);
    save_film(folder.path("a.film"), *game.recording());
    remove_file(folder.path("Hills/Map.sceA"));

    Game replay(load_film(folder.path("a.film"), {}, warnings), true);
    EXPECT_EQ(replay.run(ticks + 1, {}, AtExit::follow, warnings), RunResult::out_of_input);
    EXPECT_EQ(replay.state().level_number, 1);
    EXPECT_EQ(hash_of(replay.state().world), hash_of(game.state().world));

    Log log;
    replay.add_observer(log);
    EXPECT_TRUE(replay.seek(10, warnings));
    EXPECT_EQ(log.text, "L" + std::string(10, 's'));
    EXPECT_EQ(hash_of(replay.state().world), early_hash);
    EXPECT_EQ(all_of(warnings), "");

    folder.write("b.film", with_member(folder.path("a.film"), "inputs/2.txt", "5 0 0 0 0\n"));
    EXPECT_THAT(error_of([&] { load_film(folder.path("b.film"), {}, warnings); }), HasSubstr("differ in length"));
}

TEST_F(ThreePlayers, AllKeepTheirPlacesWhenTheMapIsReloaded) {
    Game game(start());
    game.run(20, script, AtExit::follow, warnings);
    build("ceiling 4", "ceiling 5");
    const GameState reloaded = reload_level(game.state(), false, warnings);
    for (const Index i : {0, 1, 2})
        EXPECT_EQ(reloaded.world.players[i].position, game.state().world.players[i].position);
}

}  // namespace
}  // namespace talus::test
