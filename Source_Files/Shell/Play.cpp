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
        const Player& player = world_.players.front();
        if (!player.is_alive() || player.teleport_ticks > 0) return;
        const double limit = to_radians(world_.pitch_limit);
        camera.yaw += to_radians(input.mouse_turn);
        camera.pitch = std::clamp(camera.pitch + to_radians(input.mouse_look), -limit, limit);
    }

    const World& world_;
    Scene after_;
    Scene before_;
};

/// With no HUD, the title bar shows what matters.
std::string title_for(const Game& game, bool paused) {
    const Player& player = game.world.players.front();
    std::string title = fmt::format("Talus - {} - ", game.world.level.name);
    title += player.is_alive() ? fmt::format("shield {}, oxygen {}%", player.vitals.health,
                                             player.vitals.oxygen * 100 / full_oxygen)
                               : "dead: press E to start again";
    return paused ? title + " (paused: click to play, Esc to quit)" : title;
}

/// Why play in one level came to an end.
enum class Ending { quit, exit, restart };

/// The window, and what lasts from level to level.
class PlayerWindow {
public:
    explicit PlayerWindow(const Options& options)
        : options_(options),
          trace_(options.trace_file),
          window_(WindowKind::shown, options.size.value_or(Size{1280, 720})) {
        window_.set_paced(true);
        if (options.full_screen) window_.toggle_full_screen();
    }

    Ending play_level(Game& game) {
        TextureLibrary textures = open_textures(game);
        gl::Renderer renderer(game.world, textures, options_.filter.value_or(gl::Filter::smooth));
        TickClock ticks;
        View view(game.world);
        for (Clock::time_point last_frame = Clock::now();;) {
            const Requests requests = controls_.poll();
            if (requests.quit) return Ending::quit;
            if (requests.toggle_full_screen) window_.toggle_full_screen();
            const bool paused = controls_.is_paused();
            window_.set_title(title_for(game, paused));

            const Clock::time_point now = Clock::now();
            const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
            for (int due = ticks.advance(paused ? 0 : elapsed.count()); due > 0; --due) {
                if (const std::optional<Ending> ending = run_tick(game, view)) return *ending;
            }
            renderer.draw(view.between_ticks(ticks.fraction(), controls_.pending()), window_.drawable_size());
            window_.present();
            std::this_thread::sleep_until(now + (paused ? paused_frame : shortest_frame));
        }
    }

private:
    std::optional<Ending> run_tick(Game& game, View& view) {
        const Input input = controls_.take(view.is_submerged());
        if (!game.world.players.front().is_alive() && input.holds(Control::action)) return Ending::restart;
        tick(game.world, {&input, 1});
        view.note_tick(input);
        trace_.write(game);
        return game.world.next_level ? std::optional(Ending::exit) : std::nullopt;
    }

    const Options& options_;
    TraceWriter trace_;
    Window window_;
    Controls controls_;
};

void run_window(const Options& options, Game game, Warnings& warnings) {
    PlayerWindow window(options);
    for (;;) {
        Game played = game;  // The world is a value, so the level's start is kept by copying it.
        const Ending ending = window.play_level(played);
        if (ending == Ending::quit) return;
        if (ending == Ending::restart) continue;
        std::optional<Game> next = follow_exit(options, played, warnings);
        warnings.print();
        if (!next) return;
        game = std::move(*next);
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
        run_window(options, std::move(*game), warnings);
    } catch (const InputError& error) {
        report(error, "", warnings);
        return exit_bad_input;
    }
    return exit_done;
}

}  // namespace talus
