// Winding a film must arrive at just the game that playing it does.
#include <gtest/gtest.h>

#include "Client/Playthrough.h"
#include "Support/ErrorChecks.h"
#include "Support/StoredGames.h"

namespace talus::test {
namespace {

TEST(Winding, ArrivesAtAnyMomentOfAFilmOfSeveralLevelsAsPlayingDoes) {
    Warnings warnings;
    Film film = load_film(TALUS_SOURCE_DIR "/tests/samples/release-1/whole-campaign.film", {}, warnings);
    // By position in the film. It is cut a minute into its second level.
    std::vector<std::pair<std::uint64_t, std::vector<bool>>> moments(1);
    GameSound silence(SoundOutput::silent);
    TraceWriter no_trace("");
    const auto play_to = [&](Playthrough& run, Index target) {
        Index simulated = 0;
        for (; run.replay().value().position() < target; ++simulated) {
            if (run.game().world.next_level) run.enter(follow_exit({}, run.game(), warnings).value());
            run.skip_in_replay(warnings);
        }
        return simulated;
    };
    Playthrough run(film.start, silence, no_trace, true);
    run.start_replay({std::move(film), true});
    Index exit_tick = 0;
    for (Index tick = 1; exit_tick == 0 || tick < exit_tick + 60 * ticks_per_second; ++tick) {
        play_to(run, tick);
        moments.emplace_back(hash_of(run.game().world), run.game().mapped);
        if (run.game().world.next_level) exit_tick = tick;
    }

    std::vector<Index> targets{1,   exit_tick + 1, exit_tick - 1, exit_tick + 2,
                               150, 149,           151,           count_of(moments) - 1};
    Random random{5};
    for (int i = 0; i < 40; ++i) targets.push_back(1 + static_cast<Index>(random.up_to(count_of(moments) - 2)));
    for (const Index target : targets) {
        run.jump_towards(target);
        EXPECT_LT(play_to(run, target), 5 * ticks_per_second) << target;
        EXPECT_EQ(run.game().level_number, target > exit_tick ? 1 : 0) << target;
        EXPECT_TRUE(std::pair(hash_of(run.game().world), run.game().mapped) == moments[target]) << target;
    }
    EXPECT_EQ(all_of(warnings), "");
}

}  // namespace
}  // namespace talus::test
