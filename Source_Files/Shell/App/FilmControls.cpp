#include "Shell/App/FilmControls.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "Client/Banners.h"
#include "Shell/Menus/MenuPages.h"

namespace talus {
namespace {

constexpr int min_speed_exponent = -2;
constexpr int max_speed_exponent = 4;
constexpr int short_seek_ticks = 10 * ticks_per_second;
constexpr int long_seek_ticks = 60 * ticks_per_second;
/// How long a seek may simulate between two frames.
constexpr double seek_seconds_per_frame = 0.1;

}  // namespace

double FilmControls::time_scale() const {
    return is_paused_ || is_dragging_ ? 0 : std::exp2(speed_exponent_);
}

bool FilmControls::handle(const InputEvent& event, const Overlay& overlay) {
    const ScreenBox track = film_track(overlay);
    const bool is_press = event.kind == InputEvent::Kind::pressed;
    if (event.ui_key == UiKey::click) is_dragging_ = is_press && track.contains(event.at);
    if (is_dragging_ && (event.kind == InputEvent::Kind::moved || event.ui_key == UiKey::click)) {
        const double share = std::clamp((event.at.x - track.x) / track.width, 0.0F, 1.0F);
        seek_target_ = static_cast<Index>(std::lround(share * replay_.film().length()));
        return true;
    }
    if (!is_press) return false;
    const int step = event.is_repeat ? 0 : 1;
    switch (event.ui_key) {
        case UiKey::up: seek_by(short_seek_ticks); break;
        case UiKey::down: seek_by(-short_seek_ticks); break;
        case UiKey::page_down: seek_by(long_seek_ticks); break;
        case UiKey::page_up: seek_by(-long_seek_ticks); break;
        case UiKey::click:
        case UiKey::choose: is_paused_ = event.is_repeat ? is_paused_ : !is_paused_; break;
        case UiKey::scroll_down:
        case UiKey::left: speed_exponent_ = std::max(speed_exponent_ - step, min_speed_exponent); break;
        case UiKey::scroll_up:
        case UiKey::right: speed_exponent_ = std::min(speed_exponent_ + step, max_speed_exponent); break;
        default: return false;
    }
    return true;
}

void FilmControls::seek_by(std::int64_t ticks) {
    const std::int64_t target = seek_target_.value_or(replay_.position()) + ticks;
    seek_target_ = static_cast<Index>(std::clamp<std::int64_t>(target, 0, replay_.film().length()));
}

bool FilmControls::continue_seek(Warnings& warnings) {
    // Cleared first, so that a level that fails to load is not tried again in every frame.
    const std::optional<Index> target = std::exchange(seek_target_, std::nullopt);
    if (target && !game_.seek(*target, seek_seconds_per_frame, warnings)) seek_target_ = target;
    return target.has_value();
}

void FilmControls::draw(Overlay& overlay, bool uses_pad) const {
    const Index position = replay_.position();
    const Index length = replay_.film().length();
    const std::string state = seek_target_ ? "Winding to " + duration_text(*seek_target_)
                              : is_paused_ ? "Paused"
                                           : fmt::format("{}×", std::exp2(speed_exponent_));
    draw_film_bar(overlay, static_cast<float>(position) / static_cast<float>(std::max(length, 1)),
                  fmt::format("{} / {}    {}", duration_text(position), duration_text(length), state),
                  fmt::format("{}: {}     ← →: speed     ↓ ↑: wind     {}: menu", uses_pad ? "A" : "Space",
                              is_paused_ ? "play" : "pause", uses_pad ? "Start" : "Esc"));
}

}  // namespace talus
