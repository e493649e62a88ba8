// Winding a film of the whole campaign to a random moment that it has been through, and drawing that at 1280x720.
#include "Frames/Seeking.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "Client/Session.h"
#include "Client/Window.h"
#include "Render/OpenGL/Canvas.h"

namespace talus::test {
namespace {

constexpr Size seek_screen{1280, 720};
constexpr double no_limit_seconds = 3600;

/// `ticks` is how much of the film, from its start, the moments are taken from.
void wind(benchmark::State& state, Index ticks) {
    const Window window(WindowKind::hidden, seek_screen);
    const gl::Canvas canvas(seek_screen);
    Warnings warnings;
    GameSound silence(SoundOutput::silent);
    TraceWriter no_trace("");
    Session session(load_film(TALUS_SOURCE_DIR "/tests/samples/release-1/whole-campaign.film", {}, warnings),
                    silence, no_trace, gl::TextureFilter::smooth);
    ticks = std::min(ticks, session.film().length());
    const auto wind_and_draw = [&](Index target) {
        const auto start = std::chrono::steady_clock::now();
        session.wind_towards(target, no_limit_seconds, warnings);
        session.draw(1, {}, seek_screen, {}, gl::TextureFilter::smooth);
        gl::finish_drawing();
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    for (Index target = 0; target <= ticks; target += 30 * ticks_per_second) wind_and_draw(target);
    wind_and_draw(ticks);

    Random random{1};
    double worst = 0;
    while (state.KeepRunning()) worst = std::max(worst, wind_and_draw(static_cast<Index>(random.up_to(ticks))));
    state.counters["worst_ms"] = worst;
}

}  // namespace

void add_winding() {
    constexpr int winds = 40;
    for (const auto& [name, ticks] : {std::pair("winding/one_level", 120 * ticks_per_second),
                                      std::pair("winding/six_levels", std::numeric_limits<Index>::max())})
        benchmark::RegisterBenchmark(name, wind, ticks)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->Iterations(winds);
}

}  // namespace talus::test
