#include "Client/RealTimeGame.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "Client/Thumbnail.h"

namespace talus {

RealTimeGame::RealTimeGame(Game game, RenderBackend& backend, const Preferences& preferences, GameSound& sound,
                           TraceWriter& trace)
    : game_(std::move(game)), backend_(backend), preferences_(preferences), sound_(sound) {
    view_.load_graphics(backend, filter_for(preferences));
    game_.add_observer(view_);
    game_.add_observer(sound);
    game_.add_observer(trace);
    if (!game_.replay()) game_.start_recording();
}

Interruption RealTimeGame::advance(double seconds, Sticks sticks, int max_ticks_dead, Warnings& warnings) {
    if (!std::exchange(has_level_sound_, true)) sound_.start_level(state(), warnings);
    if (!game_.replay()) controls_.apply_sticks(is_reading() ? Sticks{} : sticks, seconds);
    const auto read_controls = [this](std::span<PlayerInput> inputs) {
        inputs[state().options.local_player] = controls_.take_input(view_.is_submerged());
        return !game_.replay();
    };
    const auto saw = [this](EventKind kind) {
        return std::ranges::any_of(state().world.events, [&](const Event& event) {
            return event.kind == kind && event.player == state().options.local_player;
        });
    };
    for (int due = clock_.advance(seconds); due > 0; --due) {
        const RunResult result = game_.run(1, read_controls, AtExit::stop, warnings);
        if (result == RunResult::stopped_at_exit) return Interruption::level_exit;
        if (result == RunResult::out_of_input) return Interruption::film_ended;
        if (game_.replay()) continue;
        if (saw(EventKind::terminal_opened)) controls_.delay_presses();
        if (!state().local_player().is_alive()) {
            if (++ticks_dead_ >= max_ticks_dead) return Interruption::player_dead;
        } else if (saw(EventKind::save_requested)) {
            return Interruption::save_requested;
        }
    }
    return Interruption::nothing;
}

void RealTimeGame::enter_level(GameState next, Warnings& warnings) {
    game_.enter_level(std::move(next), warnings);
    has_level_sound_ = false;
    view_.load_graphics(backend_, filter_for(preferences_));
}

bool RealTimeGame::seek(Index target, double max_seconds, Warnings& warnings) {
    using std::chrono::steady_clock;
    const int level = state().level_number;
    const auto deadline = steady_clock::now() + std::chrono::duration<double>(max_seconds);
    const bool has_arrived = game_.seek(target, warnings, [&] { return steady_clock::now() > deadline; });
    if (state().level_number != level) has_level_sound_ = false;
    return has_arrived;
}

void RealTimeGame::draw(Size size, const ViewOptions& options) {
    // The view shows mouse movement ahead of its tick. In a film, that movement is part of the next input.
    PlayerInput ahead = controls_.pending();
    if (game_.replay() && !game_.replay()->has_ended()) {
        const PlayerInput& next = game_.replay()->next_inputs()[state().options.local_player];
        ahead.mouse_turn = static_cast<FineAngle>(next.mouse_turn * clock_.fraction());
        ahead.mouse_look = static_cast<FineAngle>(next.mouse_look * clock_.fraction());
    }
    view_.draw(backend_, clock_.fraction(), ahead, size, options);
}

Image RealTimeGame::thumbnail(ViewOptions options) {
    options.shows_hud = false;
    const auto target = backend_.new_render_target(thumbnail_size);
    view_.draw(backend_, 1, {}, thumbnail_size, options);
    return target->read();
}

}  // namespace talus
