#include "Shell/Batch.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "Core/Program.h"
#include "Files/Disk.h"
#include "Files/Encoding.h"
#include "Render/OpenGL/Canvas.h"
#include "Render/OpenGL/Renderer.h"
#include "Shell/Png.h"
#include "Shell/Script.h"
#include "Shell/Trace.h"
#include "Shell/Window.h"

namespace talus {
namespace {

void run_script(const Options& options, Game& game, Warnings& warnings) {
    const std::vector<ScriptStep> steps =
        parse_script(options.script_file, decode_text(read_file(options.script_file)));
    TraceWriter trace(options.trace_file);
    for (const ScriptStep& step : steps) {
        for (std::int64_t i = 0; i < step.ticks; ++i) {
            tick(game.world, {&step.input, 1});
            trace.write(game);
            if (!game.world.next_level) continue;
            std::optional<Game> next = follow_exit(options, game, warnings);
            if (!next) return;
            game = std::move(*next);
        }
    }
}

void save_screenshot(const Options& options, const Game& game) {
    TextureLibrary textures = open_textures(game);
    const Window window(WindowKind::hidden, options.size);
    const gl::Canvas canvas(options.size);
    gl::Renderer(game.world, textures, options.filter).draw(capture_scene(game.world, 0), options.size);
    const Bytes png = encode_png(canvas.read());
    write_files({{options.screenshot_file, png}});
}

void run_timedemo(const Options& options, const Game& game, int frames) {
    using Clock = std::chrono::steady_clock;
    TextureLibrary textures = open_textures(game);
    Window window(WindowKind::shown_if_possible, options.size);
    std::optional<gl::Canvas> canvas;
    if (!window.is_shown()) canvas.emplace(options.size);
    if (window.is_shown() && options.full_screen) window.toggle_full_screen();
    window.set_paced(false);
    gl::Renderer renderer(game.world, textures, options.filter);

    Scene scene = capture_scene(game.world, 0);
    int draw_calls = 0;
    const auto draw_and_time = [&](int frames_in_turn) {
        const Clock::time_point start = Clock::now();
        draw_calls = std::max(draw_calls, renderer.draw(scene, canvas ? options.size : window.drawable_size()));
        if (!canvas) window.present();
        gl::finish_drawing();
        scene.camera.yaw += to_radians(fine_full_turn) / frames_in_turn;
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    // One quick turn first, untimed, in which the driver compiles its shaders.
    constexpr int warm_up_frames = 8;
    for (int frame = 0; frame < warm_up_frames; ++frame) draw_and_time(warm_up_frames);

    double total = 0;
    double worst = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const double seconds = draw_and_time(frames);
        total += seconds;
        worst = std::max(worst, seconds);
    }
    print_result(fmt::format("{{\"frames\":{},\"fps\":{:.4f},\"worst_ms\":{:.4f},\"draw_calls\":{}}}\n", frames,
                             frames / total, 1000 * worst, draw_calls));
}

}  // namespace

void run_batch(const Options& options, Warnings& warnings) {
    Game game = load_game(options, warnings);
    warnings.print();
    if (!options.script_file.empty()) run_script(options, game, warnings);
    if (!options.screenshot_file.empty()) save_screenshot(options, game);
    if (options.timedemo_frames) run_timedemo(options, game, *options.timedemo_frames);
}

}  // namespace talus
