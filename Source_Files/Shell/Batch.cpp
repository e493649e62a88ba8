#include "Shell/Batch.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "Core/Program.h"
#include "Files/Disk.h"
#include "Files/Encoding.h"
#include "Render/OpenGL/Canvas.h"
#include "Shell/Playthrough.h"
#include "Shell/Png.h"
#include "Shell/Script.h"
#include "Shell/Window.h"

namespace talus {
namespace {

constexpr Size usual_size{1280, 720};

/// Returns false if the game has ended.
bool run_steps(const std::vector<ScriptStep>& steps, const Options& options, Playthrough& run, GameSound& sound,
               Warnings& warnings) {
    for (const ScriptStep& step : steps) {
        for (std::int64_t i = 0; i < step.ticks; ++i) {
            run.advance(step.input);
            if (!run.game().world.next_level) continue;
            std::optional<Game> next = follow_exit(options, run.game(), warnings);
            if (!next) return false;
            run.enter(std::move(*next));
            sound.start_level(run.game(), warnings);
        }
    }
    return true;
}

void save_screenshot(const Options& options, const GameWatcher& watcher) {
    const Size size = options.size.value_or(usual_size);
    const Window window(WindowKind::hidden, size);
    const gl::Canvas canvas(size);
    GameView(watcher, options.filter.value_or(gl::Filter::smooth))
        .draw(1, {}, size, {.shows_hud = !options.without_hud});
    const Bytes png = encode_png(canvas.read());
    write_files({{options.screenshot_file, png}});
}

void run_timedemo(const Options& options, const GameWatcher& watcher, int frames) {
    using Clock = std::chrono::steady_clock;
    const Size size = options.size.value_or(usual_size);
    Window window(WindowKind::shown_if_possible, size);
    std::optional<gl::Canvas> canvas;
    if (!window.is_shown()) canvas.emplace(size);
    if (window.is_shown() && options.full_screen) window.toggle_full_screen();
    window.set_paced(false);
    GameView view(watcher, options.filter.value_or(gl::Filter::smooth));

    int draw_calls = 0;
    const auto draw_and_time = [&](std::int64_t frame, int frames_in_turn) {
        const Clock::time_point start = Clock::now();
        const Input turn{.mouse_turn = static_cast<FineAngle>(frame * fine_full_turn / frames_in_turn)};
        draw_calls = std::max(draw_calls, view.draw(1, turn, canvas ? size : window.drawable_size(),
                                                    {.shows_hud = !options.without_hud}));
        if (!canvas) window.present();
        gl::finish_drawing();
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    // One quick turn first, untimed, in which the driver compiles its shaders.
    constexpr int warm_up_frames = 8;
    for (int frame = 0; frame < warm_up_frames; ++frame) draw_and_time(frame, warm_up_frames);

    double total = 0;
    double worst = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const double seconds = draw_and_time(frame, frames);
        total += seconds;
        worst = std::max(worst, seconds);
    }
    print_result(fmt::format("{{\"frames\":{},\"fps\":{:.4f},\"worst_ms\":{:.4f},\"draw_calls\":{}}}\n", frames,
                             frames / total, 1000 * worst, draw_calls));
}

}  // namespace

void run_batch(const Options& options, Warnings& warnings) {
    Game game = load_game(options, warnings);
    std::vector<ScriptStep> steps;
    if (!options.script_file.empty())
        steps = parse_script(options.script_file, decode_text(read_file(options.script_file)));

    GameSound sound(options.audio_file.empty() ? SoundOutput::silent : SoundOutput::recording);
    TraceWriter trace(options.trace_file);
    const bool is_watched =
        !options.screenshot_file.empty() || options.timedemo_frames || !options.save_file.empty();
    Playthrough run(std::move(game), sound, trace, is_watched);
    sound.start_level(run.game(), warnings);
    warnings.print();
    run_steps(steps, options, run, sound, warnings);

    if (!options.audio_file.empty()) sound.save_recording(options.audio_file);
    if (!options.screenshot_file.empty()) save_screenshot(options, run.watcher());
    if (options.timedemo_frames) run_timedemo(options, run.watcher(), *options.timedemo_frames);
}

}  // namespace talus
