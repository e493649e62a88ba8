#include "Client/Session.h"

#include <chrono>
#include <cmath>
#include <utility>

#include "Client/Thumbnail.h"
#include "Render/OpenGL/Canvas.h"

namespace talus {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double drift_degrees = 22;
constexpr double drift_radians_per_second = 0.09;
/// The menu covers the left of the screen, so the view leans that way, to put what is ahead in the open.
constexpr double drift_centre_degrees = -14;

}  // namespace

ViewOptions view_options_for(const Preferences& preferences) {
    const bool has_own_view = preferences.field_of_view != Preferences::scenarios_field_of_view;
    return {.field_of_view = has_own_view ? std::optional<double>(preferences.field_of_view) : std::nullopt,
            .shows_hud = preferences.shows_hud,
            .shows_crosshair = preferences.shows_crosshair,
            .has_chase_camera = preferences.has_chase_camera,
            .shows_grenade_arc = preferences.shows_grenade_arc};
}

gl::TextureFilter filter_for(const Preferences& preferences) {
    return preferences.smooths_textures ? gl::TextureFilter::smooth : gl::TextureFilter::crisp;
}

Session::Session(GameState game, GameSound& sound, TraceWriter& trace, gl::TextureFilter filter)
    : run_(std::move(game), sound, trace, true), filter_(filter) {
    open_view();
    run_.start_recording();
}

Session::Session(Film film, GameSound& sound, TraceWriter& trace, gl::TextureFilter filter)
    : run_(film.start, sound, trace, true), filter_(filter) {
    open_view();
    run_.start_replay({std::move(film), true});
}

void Session::open_view() {
    view_ = std::make_unique<GameView>(run_.watcher(), filter_);
    run_.before_leaving_level = [this] { view_.reset(); };
}

const Film& Session::film() const {
    return is_replay() ? run_.replay().value().film() : run_.recording().value();
}

bool Session::wind_towards(Index target, double seconds, Warnings& warnings) {
    run_.jump_towards(target);
    const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
    while (ticks_replayed() < target && !has_run_out()) {
        if (target - ticks_replayed() > Replay::ticks_between_keyframes && Clock::now() > deadline) return false;
        if (!game().world.next_level) {
            run_.skip_in_replay(warnings);
        } else if (std::optional<GameState> next = follow_exit(game().options, game(), warnings)) {
            run_.enter(std::move(*next));
        } else {
            break;
        }
    }
    return true;
}

void Session::enter(GameState next) {
    run_.enter(std::move(next));
    open_view();
}

Image Session::thumbnail(ViewOptions options) {
    options.shows_hud = false;
    const gl::Canvas canvas(thumbnail_size);
    draw(1, {}, thumbnail_size, options, filter_);
    return canvas.read();
}

int Session::draw(double fraction, const PlayerInput& pending, Size size, const ViewOptions& options,
                  gl::TextureFilter filter) {
    if (std::exchange(filter_, filter) != filter || !view_) open_view();
    // The view shows a turn of the mouse before its tick, and a film knows the next one.
    PlayerInput ahead = pending;
    if (const PlayerInput* const next = run_.next_in_replay()) {
        ahead.mouse_turn = static_cast<FineAngle>(next->mouse_turn * fraction);
        ahead.mouse_look = static_cast<FineAngle>(next->mouse_look * fraction);
    }
    return view_->draw(fraction, ahead, size, options);
}

Backdrop::Backdrop(GameState game, gl::TextureFilter filter)
    : game_(std::move(game)), watcher_(game_), view_(watcher_, filter) {}

void Backdrop::draw(double seconds, Size size) {
    Player& player = game_.world.players.front();
    const Vitals vitals = player.vitals;
    // A start on a teleporter or in harm's way would otherwise flash, or end the scene.
    const auto is_calm = [&] { return player.teleport_ticks == 0 && player.vitals.health >= vitals.health; };
    for (int due = clock_.advance(seconds); due > 0 && !is_frozen_; --due) {
        const PlayerInput rest{.aims_with_mouse = true};
        player.vitals.oxygen = full_oxygen;
        tick(game_.world, {&rest, 1});
        is_frozen_ = !is_calm();
        if (!is_frozen_) watcher_.note_tick(rest);
    }
    age_seconds_ += seconds;
    const double degrees = drift_centre_degrees + drift_degrees * std::sin(age_seconds_ * drift_radians_per_second);
    view_.draw(is_frozen_ ? 1 : clock_.fraction(), {.mouse_turn = from_degrees(degrees)}, size,
               {.shows_hud = false});
}

}  // namespace talus
