// Times seeking to a random, already replayed moment in a film of the whole campaign, and drawing it at 1280x720.
#include "Frames/Seeking.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "Client/RealTimeGame.h"
#include "Client/Window.h"
#include "Game/Game.h"

namespace talus::test {
namespace {

constexpr Size seek_screen{1280, 720};
constexpr double no_limit_seconds = 3600;

/// The moments are taken from the film's first `ticks` ticks.
void seek(benchmark::State& state, Index ticks) {
    const Window window(WindowKind::hidden, seek_screen);
    const auto canvas = window.backend().new_render_target(seek_screen);
    Warnings warnings;
    GameSound silence(SoundOutput::silent);
    TraceWriter no_trace("");
    const Preferences preferences;
    RealTimeGame game(
        Game(load_film(TALUS_SOURCE_DIR "/tests/samples/release-1/whole-campaign.film", {}, warnings), true),
        window.backend(), preferences, silence, no_trace);
    ticks = std::min(ticks, game.game().replay()->film().length());
    const auto seek_and_draw = [&](Index target) {
        const auto start = std::chrono::steady_clock::now();
        game.seek(target, no_limit_seconds, warnings);
        game.draw(seek_screen, {});
        window.backend().finish();
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    for (Index target = 0; target <= ticks; target += 30 * ticks_per_second) seek_and_draw(target);
    seek_and_draw(ticks);

    Random random{1};
    double worst = 0;
    while (state.KeepRunning()) worst = std::max(worst, seek_and_draw(static_cast<Index>(random.up_to(ticks))));
    state.counters["worst_ms"] = worst;
}

}  // namespace

void add_seeking() {
    constexpr int seeks = 40;
    for (const auto& [name, ticks] : {std::pair("winding/one_level", 120 * ticks_per_second),
                                      std::pair("winding/six_levels", std::numeric_limits<Index>::max())})
        benchmark::RegisterBenchmark(name, seek, ticks)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->Iterations(seeks);
}

}  // namespace talus::test
