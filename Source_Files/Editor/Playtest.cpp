#include "Editor/Playtest.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "Editor/Viewport/Preview.h"
#include "Game/HotReload.h"
#include "MapEditing/Release/Release.h"
#include "Render/Scene/Scene.h"

namespace talus::editor {

Playtest::Playtest(EditorState& state, const Preferences& preferences, RenderBackend& backend,
                   std::string trace_path)
    : state_(state), preferences_(preferences), backend_(backend), trace_(std::move(trace_path)) {
    sound_.set_volumes({preferences.effects_volume / 100.0, 0});
}

Level Playtest::level_to_play() const {
    return state_.options.shows_flat ? preview_flattened(state_.session.level()) : state_.session.level();
}

void Playtest::run(GameState game) {
    game_ = std::make_unique<RealTimeGame>(Game(std::move(game)), backend_, preferences_, sound_, trace_);
}

void Playtest::start(const FlyCamera& camera) {
    const PlayerStart start{.polygon = camera.camera().polygon,
                            .position = world_to_fine({camera.camera().x, camera.camera().y}),
                            .yaw = from_degrees(camera.facing())};
    Level level = level_to_play();
    const Fine headroom = level.polygons[start.polygon].headroom_at(start.position);
    const Fine height = state_.files.base().world.physics.walking.height;
    if (headroom >= height)
        return run(game_in(std::move(level), state_.files.base(), start, state_.options.plays_with_monsters));
    state_.session.set_status(
        fmt::format("The player is {:.3g} high, and there is only {:.3g} of headroom here.\nFly "
                    "somewhere higher, and play from there.",
                    fine_to_world(height), fine_to_world(std::max(headroom, Fine{0}))),
        true);
}

void Playtest::reload() {
    if (!is_running()) return;
    run(transfer_progress(game_->state(),
                          game_in(level_to_play(), state_.files.base(), default_start(state_.session.level()),
                                  state_.options.plays_with_monsters)));
}

void Playtest::handle(const InputEvent& event, FlyCamera& camera) {
    assert(is_running());
    const bool is_press = event.kind == InputEvent::Kind::pressed && !event.is_repeat;
    const auto is_unbound_key = [&](int scancode) {
        return is_press && event.button == Button{Device::keyboard, scancode} &&
               !preferences_.bindings.action_of(event.button);
    };
    if (is_press && event.ui_key == UiKey::pause && !game_->is_reading()) {
        stop();
    } else if (is_unbound_key(SDL_SCANCODE_1) || event.kind == InputEvent::Kind::focus_lost) {
        camera.go_to(capture_scene(game_->state().world, game_->state().options.local_player).camera);
        stop();
    } else if (is_unbound_key(SDL_SCANCODE_3)) {
        state_.options.shows_flat = !state_.options.shows_flat;
        reload();
    } else {
        game_->handle(event);
    }
}

void Playtest::frame(double seconds, Sticks sticks, Size size) {
    assert(is_running());
    constexpr int max_ticks_dead = ticks_per_second + 1;
    try {
        Warnings not_shown;
        const Interruption interruption = game_->advance(seconds, sticks, max_ticks_dead, not_shown);
        game_->draw(size, view_options_for(preferences_));
        if (interruption == Interruption::level_exit) {
            state_.session.set_status(
                fmt::format("You took the exit to level {}.", game_->state().world.next_level.value()));
        } else if (interruption == Interruption::player_dead) {
            state_.session.set_status("You died.");
        } else {
            return;
        }
    } catch (const InputError& error) {
        state_.session.set_status(error.what(), true);
    }
    stop();
}

void Playtest::update_sound() {
    sound_.set_paused(!is_running());
    sound_.update_music();
}

}  // namespace talus::editor
