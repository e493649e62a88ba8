#include "Shell/Batch.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "Client/ImageCodecs.h"
#include "Client/OutputCheck.h"
#include "Client/Playthrough.h"
#include "Client/Window.h"
#include "Core/Program.h"
#include "Core/Text.h"
#include "Game/InputScript.h"
#include "Game/Saves/Film.h"
#include "Game/Saves/SavedGame.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/SafeWrite.h"
#include "Render/OpenGL/Canvas.h"

namespace talus {
namespace {

constexpr Size usual_size{1280, 720};

/// The rest of any film, and then the script's steps, unless the game ends first. Returns the level that it could
/// not go on to for want of the scenario, if there were ticks left for that.
std::optional<int> run_to_the_end(const GameOptions& options, const std::vector<ScriptStep>& steps,
                                  Playthrough& run, GameSound& sound, Warnings& warnings) {
    const auto follow_any_exit = [&] {
        const std::optional<int> level = run.game().world.next_level;
        if (!level || lacks_scenario_for(run.game(), *level)) return;
        if (std::optional<GameState> next = follow_exit(options, run.game(), warnings)) {
            run.enter(std::move(*next));
            sound.start_level(run.game(), warnings);
        }
    };
    const auto is_held_at_exit = [&] { return run.game().world.next_level.has_value(); };
    const auto missing_level = [&] {
        return exit_leads_to_level(run.game()) ? run.game().world.next_level : std::nullopt;
    };
    follow_any_exit();
    while (run.next_in_replay() != nullptr) {
        if (is_held_at_exit()) return missing_level();
        run.advance_replay(warnings);
        follow_any_exit();
    }
    for (const ScriptStep& step : steps) {
        for (std::int64_t i = 0; i < step.ticks; ++i) {
            if (is_held_at_exit()) return missing_level();
            run.advance(step.input);
            follow_any_exit();
        }
    }
    return std::nullopt;
}

void save_screenshot(const GameOptions& options, const GameWatcher& watcher) {
    const Size size = options.size.value_or(usual_size);
    const Window window(WindowKind::hidden, size);
    const gl::Canvas canvas(size);
    GameView(watcher, options.filter.value_or(gl::TextureFilter::smooth))
        .draw(1, {}, size, {.shows_hud = !options.without_hud});
    const Bytes png = encode_png(canvas.read());
    write_files({{options.screenshot_file, png}});
}

void run_timedemo(const GameOptions& options, const GameWatcher& watcher, int frames) {
    using Clock = std::chrono::steady_clock;
    const Size size = options.size.value_or(usual_size);
    Window window(WindowKind::shown_if_possible, size);
    std::optional<gl::Canvas> canvas;
    if (!window.is_shown()) canvas.emplace(size);
    window.show();
    if (window.is_shown() && options.full_screen) window.set_full_screen(true);
    window.set_vsync(false);
    GameView view(watcher, options.filter.value_or(gl::TextureFilter::smooth));

    int draw_calls = 0;
    const auto draw_and_time = [&](std::int64_t frame, int frames_in_turn) {
        const Clock::time_point start = Clock::now();
        const PlayerInput turn{.mouse_turn = static_cast<FineAngle>(frame * fine_full_turn / frames_in_turn)};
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

bool is_batch(const GameOptions& options) {
    const bool wants_record = !options.trace_file.empty() || !options.audio_file.empty();
    return !options.script_file.empty() || !options.screenshot_file.empty() || options.timedemo_frames ||
           (wants_record && is_film(options.scenario.path));
}

void run_batch(const GameOptions& options, Warnings& warnings) {
    const std::string& path = options.scenario.path;
    std::optional<Film> film;
    if (is_film(path)) film = load_film(path, search_for(options), warnings);
    GameState game = film                  ? film->start
                     : is_saved_game(path) ? load_saved_game(path, search_for(options), warnings)
                                           : load_game(options, warnings);
    if (!game.scenario) {
        warnings.add({path}, fmt::format("its scenario, \"{}\", was not found, so it plays with the stand-in art; "
                                         "--scenario says where that is",
                                         excerpt(game.reference.name)));
    }
    check_outputs(options, film || is_saved_game(path) ? path : "", game);
    std::vector<ScriptStep> steps;
    if (!options.script_file.empty())
        steps = parse_script(options.script_file, decode_text(read_file(options.script_file)));

    GameSound sound(options.audio_file.empty() ? SoundOutput::silent : SoundOutput::recording);
    TraceWriter trace(options.trace_file);
    const bool is_watched =
        !options.screenshot_file.empty() || options.timedemo_frames || !options.save_file.empty();
    Playthrough run(std::move(game), sound, trace, is_watched);
    if (film) run.start_replay({std::move(*film), false});
    if (!options.film_file.empty()) run.start_recording();
    sound.start_level(run.game(), warnings);
    warnings.print();
    const std::optional<int> missing_level = run_to_the_end(options, steps, run, sound, warnings);
    trace.discard_older_trace();

    if (!options.save_file.empty() || !options.film_file.empty() || !options.moved_scenario.empty())
        remember_files_of(run.game(), known_files_path());
    if (!options.save_file.empty()) save_game(options.save_file, run.game());
    if (const std::optional<Film>& recording = run.recording()) save_film(options.film_file, *recording);
    if (!options.audio_file.empty()) sound.save_recording(options.audio_file);
    if (!options.screenshot_file.empty()) save_screenshot(options, run.watcher());
    if (options.timedemo_frames) run_timedemo(options, run.watcher(), *options.timedemo_frames);
    if (missing_level) throw_missing_level(path, run.game(), *missing_level);
}

}  // namespace talus
