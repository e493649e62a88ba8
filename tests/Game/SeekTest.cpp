// Seeking in a film must give exactly the state that playing it does.
#include <gtest/gtest.h>

#include "Client/GameView.h"
#include "Game/Game.h"
#include "Support/ErrorChecks.h"
#include "Support/StoredGames.h"

namespace talus::test {
namespace {

struct SkippedTicks : GameObserver {
    void after_skipped_tick(const GameState&) override { ++count; }

    Index count = 0;
};

TEST(Seeking, ArrivesAtAnyMomentOfAFilmOfSeveralLevelsAsPlayingDoes) {
    Warnings warnings;
    Game game(load_film(TALUS_SOURCE_DIR "/tests/samples/release-1/whole-campaign.film", {}, warnings), true);
    const GameState& state = game.state();
    GameView view(game.state());
    SkippedTicks skipped;
    game.add_observer(view);
    game.add_observer(skipped);
    // The hash and the overhead map at each position in the film, up to a minute into its second level.
    std::vector moments{std::pair(hash_of(state.world), state.mapped)};
    Index exit_tick = 0;
    for (Index tick = 1; exit_tick == 0 || tick < exit_tick + 60 * ticks_per_second; ++tick) {
        ASSERT_EQ(game.run(1, {}, AtExit::follow, warnings), RunResult::ran_all_ticks);
        moments.emplace_back(hash_of(state.world), state.mapped);
        if (state.world.next_level) exit_tick = tick;
    }

    std::vector<Index> targets{1, exit_tick + 1,        exit_tick - 1, exit_tick + 2, 150, 149, 151,
                               0, count_of(moments) - 1};
    Random random{5};
    for (int i = 0; i < 40; ++i) targets.push_back(1 + static_cast<Index>(random.up_to(count_of(moments) - 2)));
    for (const Index target : targets) {
        skipped.count = 0;
        EXPECT_TRUE(game.seek(target, warnings));
        EXPECT_LT(skipped.count, 5 * ticks_per_second) << target;
        EXPECT_EQ(state.level_number, target > exit_tick ? 1 : 0) << target;
        EXPECT_TRUE(std::pair(hash_of(state.world), state.mapped) == moments[target]) << target;
    }
    EXPECT_FALSE(game.seek(game.replay()->film().length(), warnings, [] { return true; }));
    EXPECT_EQ(all_of(warnings), "");
}

}  // namespace
}  // namespace talus::test
