#include "Shell/Play.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "Core/Program.h"
#include "Render/OpenGL/Renderer.h"
#include "Shell/Controls.h"
#include "Shell/TickClock.h"
#include "Shell/Trace.h"
#include "Shell/Window.h"

namespace talus {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// Where the driver does not wait for the screen, these keep the loop from spinning.
constexpr auto shortest_frame = 2ms;
constexpr auto paused_frame = 50ms;

/// Nothing if it is not only the slopes that are at fault.
std::optional<Game> load_flat(Options options) {
    options.scenario.without_slopes = true;
    try {
        Warnings ignored;
        return load_game(options, ignored);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The last two ticks, to draw between.
class View {
public:
    explicit View(const World& world) : world_(world), after_(capture_scene(world, 0)), before_(after_) {}

    void note_tick(const Input& input) {
        before_ = std::exchange(after_, capture_scene(world_, 0));
        aim(before_.camera, input);  // The mouse's part of the turn has been shown already.
    }

    Scene between_ticks(double fraction, const Input& pending) const {
        Scene scene = blend_scenes(world_, before_, after_, fraction);
        aim(scene.camera, pending);
        return scene;
    }

    bool is_submerged() const { return after_.submerged_in.has_value(); }

private:
    void aim(Camera& camera, const Input& input) const {
        const double limit = to_radians(world_.pitch_limit);
        camera.yaw += to_radians(input.mouse_turn);
        camera.pitch = std::clamp(camera.pitch + to_radians(input.mouse_look), -limit, limit);
    }

    const World& world_;
    Scene after_;
    Scene before_;
};

std::string title_for(const Game& game, bool paused) {
    return fmt::format("Talus - {}{}", game.world.level.name,
                       paused ? " (paused: click to play, Esc to quit)" : "");
}

void run_window(const Options& options, Game& game) {
    TextureLibrary textures = open_textures(game);
    TraceWriter trace(options.trace_file);
    Window window(WindowKind::shown, options.size);
    window.set_title(title_for(game, false));
    window.set_paced(true);
    if (options.full_screen) window.toggle_full_screen();
    gl::Renderer renderer(game.world, textures, options.filter);

    Controls controls;
    TickClock ticks;
    View view(game.world);
    for (Clock::time_point last_frame = Clock::now();;) {
        const bool was_paused = controls.is_paused();
        const Requests requests = controls.poll();
        if (requests.quit) return;
        if (requests.toggle_full_screen) window.toggle_full_screen();
        if (controls.is_paused() != was_paused) window.set_title(title_for(game, controls.is_paused()));

        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
        for (int due = ticks.advance(controls.is_paused() ? 0 : elapsed.count()); due > 0; --due) {
            const Input input = controls.take(view.is_submerged());
            tick(game.world, {&input, 1});
            view.note_tick(input);
            trace.write(game);
        }
        renderer.draw(view.between_ticks(ticks.fraction(), controls.pending()), window.drawable_size());
        window.present();
        std::this_thread::sleep_until(now + (controls.is_paused() ? paused_frame : shortest_frame));
    }
}

/// Tells both the terminal and the player, who may have no terminal. Returns whether the offer was taken.
bool report(const InputError& error, const std::string& offer, Warnings& warnings) {
    warnings.print();
    fmt::print(stderr, "{}\n", error.what());
    return show_problem(error.what(), offer);
}

}  // namespace

int play(const Options& options, Warnings& warnings) {
    std::optional<Game> game;
    try {
        game = load_game(options, warnings);
    } catch (const InputError& error) {
        game = load_flat(options);
        if (!report(error, game ? "Play it flat" : "", warnings)) return exit_bad_input;
    }
    warnings.print();
    try {
        run_window(options, *game);
    } catch (const InputError& error) {
        report(error, "", warnings);
        return exit_bad_input;
    }
    return exit_done;
}

}  // namespace talus
