#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Client/Banners.h"
#include "Shell/App/App.h"

namespace talus {
namespace {

// As powers of two.
constexpr int slowest_film = -2;
constexpr int fastest_film = 4;
constexpr int short_wind_ticks = 10 * ticks_per_second;
constexpr int long_wind_ticks = 60 * ticks_per_second;
/// Between frames, while winding through a part of the film that has not been seen.
constexpr double winding_seconds = 0.1;

}  // namespace

void App::handle_in_film(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::released && event.ui_key == UiKey::click) is_dragging_film_ = false;
    if (event.kind == Kind::pressed && event.ui_key == UiKey::click)
        is_dragging_film_ = film_track(overlay_).contains(event.at);
    if (is_dragging_film_ && (event.kind == Kind::moved || event.ui_key == UiKey::click))
        return wind_to_pointer(event.at);
    if (event.kind != Kind::pressed) return;
    switch (event.ui_key) {
        case UiKey::up: return wind_by(short_wind_ticks);
        case UiKey::down: return wind_by(-short_wind_ticks);
        case UiKey::page_down: return wind_by(long_wind_ticks);
        case UiKey::page_up: return wind_by(-long_wind_ticks);
        default: break;
    }
    if (event.is_repeat) return;
    switch (event.ui_key) {
        case UiKey::back:
        case UiKey::pause: pause(); break;
        case UiKey::click:
        case UiKey::choose: is_film_held_ = !is_film_held_; break;
        case UiKey::scroll_down:
        case UiKey::left: film_speed_ = std::max(film_speed_ - 1, slowest_film); break;
        case UiKey::scroll_up:
        case UiKey::right: film_speed_ = std::min(film_speed_ + 1, fastest_film); break;
        default: {
            const std::optional<Action> action = preferences_.bindings.action_of(event.button);
            if (action && *action != Action::quick_save && *action != Action::quick_load) act(*action);
        }
    }
}

void App::wind_by(std::int64_t ticks) {
    const std::int64_t target = wind_target_.value_or(session_->ticks_replayed()) + ticks;
    wind_target_ = static_cast<Index>(std::clamp<std::int64_t>(target, 0, session_->film().length()));
}

void App::wind_to_pointer(ScreenPoint at) {
    const ScreenBox track = film_track(overlay_);
    const double share = std::clamp((at.x - track.x) / track.width, 0.0F, 1.0F);
    wind_target_ = static_cast<Index>(std::lround(share * session_->film().length()));
}

void App::wind_film() {
    const int level = session_->game().level_number;
    // A level that cannot be loaded throws, and must not be tried again in every frame.
    const Index target = std::exchange(wind_target_, std::nullopt).value_or(0);
    if (!session_->wind_towards(target, winding_seconds, warnings_)) wind_target_ = target;
    sound_.note_jump();
    has_level_sound_ = has_level_sound_ && session_->game().level_number == level;
    facts_.level_name = session_->game().world.level.name;
    has_just_loaded_ = true;
}

void App::draw_film_progress(Overlay& overlay) const {
    const Index position = session_->ticks_replayed();
    const Index length = session_->film().length();
    const bool uses_pad = devices_.uses_pad();
    const std::string state = wind_target_    ? "Winding to " + duration_text(*wind_target_)
                              : is_film_held_ ? "Paused"
                                              : fmt::format("{}×", std::exp2(film_speed_));
    draw_film_bar(overlay, static_cast<float>(position) / static_cast<float>(std::max(length, 1)),
                  fmt::format("{} / {}    {}", duration_text(position), duration_text(length), state),
                  fmt::format("{}: {}     ← →: speed     ↓ ↑: wind     {}: menu", uses_pad ? "A" : "Space",
                              is_film_held_ ? "play" : "pause", uses_pad ? "Start" : "Esc"));
}

}  // namespace talus
