#include "Shell/Batch.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "Client/GameSound.h"
#include "Client/GameView.h"
#include "Client/ImageCodecs.h"
#include "Client/PlayerFolder.h"
#include "Client/Thumbnail.h"
#include "Client/Window.h"
#include "Core/Program.h"
#include "Core/Text.h"
#include "Game/Game.h"
#include "Game/InputScript.h"
#include "Game/Trace.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

constexpr Size default_size{1280, 720};

/// With no chapter screens to wait for, each level's sound starts at once.
struct LevelSoundStarter : GameObserver {
    explicit LevelSoundStarter(GameSound& game_sound) : sound(game_sound) {}
    void after_level_change(const GameState& game, Warnings& warnings) override {
        sound.start_level(game, warnings);
    }

    GameSound& sound;
};

/// Plays the rest of any film and then the script. Returns false if an exit stopped the game with ticks left.
bool run_to_the_end(Game& game, const std::vector<ScriptStep>& steps, Warnings& warnings) {
    if (game.run(game.replay() ? game.replay()->film().length() : 0, {}, AtExit::follow, warnings) ==
        RunResult::stopped_at_exit)
        return false;
    for (const ScriptStep& step : steps) {
        const auto hold = [&](std::span<PlayerInput> inputs) {
            inputs[game.state().options.local_player] = step.input;
            return true;
        };
        if (game.run(step.ticks, hold, AtExit::follow, warnings) == RunResult::stopped_at_exit) return false;
    }
    game.follow_exit(warnings);
    return true;
}

ViewOptions batch_view_options(const ProgramOptions& options) {
    return {.shows_hud = !options.without_hud, .filter = options.filter.value_or(TextureFilter::smooth)};
}

/// Frees the view's graphics before the window that they belong to closes.
struct GraphicsScope {
    ~GraphicsScope() { view.unload_graphics(); }

    GameView& view;
};

void save_screenshot(const ProgramOptions& options, GameView& view) {
    const Size size = options.size.value_or(default_size);
    const Window window(WindowKind::hidden, size);
    const GraphicsScope scope{view};
    const auto target = window.backend().new_render_target(size);
    view.draw(window.backend(), 1, {}, size, batch_view_options(options));
    write_files({{options.screenshot_file, encode_png(target->read())}});
}

void run_timedemo(const ProgramOptions& options, GameView& view, int frames) {
    using Clock = std::chrono::steady_clock;
    const Size size = options.size.value_or(default_size);
    Window window(WindowKind::shown_if_possible, size);
    const GraphicsScope scope{view};
    const auto target = window.is_shown() ? nullptr : window.backend().new_render_target(size);
    window.show();
    if (window.is_shown() && options.full_screen) window.set_full_screen(true);
    window.set_vsync(false);

    int draw_calls = 0;
    const auto draw_and_time = [&](std::int64_t frame, int frames_in_turn) {
        const Clock::time_point start = Clock::now();
        const PlayerInput turn{.mouse_turn = static_cast<FineAngle>(frame * fine_full_turn / frames_in_turn)};
        draw_calls =
            std::max(draw_calls, view.draw(window.backend(), 1, turn, target ? size : window.drawable_size(),
                                           batch_view_options(options)));
        if (!target) window.present();
        window.backend().finish();
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    // An untimed turn first lets the driver compile its shaders.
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

bool is_batch(const ProgramOptions& options) {
    const bool wants_record = !options.trace_file.empty() || !options.audio_file.empty();
    return !options.script_file.empty() || !options.screenshot_file.empty() || options.timedemo_frames ||
           (wants_record && is_film(options.game.scenario.path));
}

void run_batch(const ProgramOptions& options, Warnings& warnings) {
    const std::string& path = options.game.scenario.path;
    const bool is_save = is_saved_game(path);
    Game game = is_film(path) ? Game(load_film(path, search_for(options), warnings), false)
                : is_save     ? Game(load_saved_game(path, search_for(options), warnings))
                              : Game(load_game(options.game, warnings));
    GameState& state = game.state();
    if (!state.scenario) {
        warnings.add({path}, fmt::format("its scenario, \"{}\", was not found, so it plays with the stand-in art; "
                                         "--scenario says where that is",
                                         excerpt(state.reference.name)));
    }
    check_outputs(options, game.replay() || is_save ? path : "", state);
    std::vector<ScriptStep> steps;
    if (!options.script_file.empty())
        steps = parse_script(options.script_file, decode_text(read_file(options.script_file)));

    GameSound sound(options.audio_file.empty() ? SoundOutput::silent : SoundOutput::recording);
    LevelSoundStarter sound_starter(sound);
    TraceWriter trace(options.trace_file);
    // The view costs time in every tick. Only pictures need it, and saved games, for their overhead map.
    std::optional<GameView> view;
    if (!options.screenshot_file.empty() || options.timedemo_frames || !options.save_file.empty())
        game.add_observer(view.emplace(state));
    game.add_observer(sound);
    game.add_observer(sound_starter);
    game.add_observer(trace);
    if (!options.film_file.empty()) game.start_recording();
    sound.start_level(state, warnings);
    warnings.print();
    const bool is_level_missing = !run_to_the_end(game, steps, warnings) && exit_leads_to_level(state);
    trace.discard_older_trace();

    if (!options.save_file.empty() || !options.film_file.empty() || !options.moved_scenario.empty())
        add_to_recent_files(state, recent_files_path());
    if (!options.save_file.empty()) save_game(options.save_file, state, {}, encode_png(overhead_thumbnail(state)));
    if (game.recording()) save_film(options.film_file, *game.recording());
    if (!options.audio_file.empty()) sound.save_recording(options.audio_file);
    if (!options.screenshot_file.empty()) save_screenshot(options, *view);
    if (options.timedemo_frames) run_timedemo(options, *view, *options.timedemo_frames);
    if (is_level_missing) throw_missing_level(path, state);
}

}  // namespace talus
