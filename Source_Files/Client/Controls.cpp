#include "Client/Controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace talus {
namespace {

static_assert(static_cast<int>(Action::map) == static_cast<int>(ActionFlag::map) &&
              static_cast<int>(Action::walk) == static_cast<int>(ActionFlag::run));

// Turning rates at a speed preference of 100%.
constexpr double degrees_per_count = to_degrees(fine_step / 8);
constexpr double stick_degrees_per_second = 200;
/// Pitch rate as a fraction of yaw rate.
constexpr double stick_look_share = 0.6;
/// Below this deflection, measured from the dead zone, the player walks.
constexpr float run_deflection = 0.6F;
/// The sine of 22.5 degrees, which gives each of the eight directions an equal share of the stick.
constexpr float sector_edge = 0.3827F;
/// Without a cap, a fast wheel would keep changing weapons long after it stopped.
constexpr int max_taps_per_action = 3;

constexpr std::uint32_t bit(Action action) {
    return std::uint32_t{1} << static_cast<int>(action);
}

float length_of(ScreenPoint stick) {
    return std::hypot(stick.x, stick.y);
}

/// Rescales a deflection to run from 0 at the dead zone's edge to 1 at the rim.
ScreenPoint beyond_dead_zone(ScreenPoint stick, int percent) {
    const float dead = static_cast<float>(percent) / 100;
    const float length = length_of(stick);
    return length <= dead ? ScreenPoint{} : stick * ((std::min(length, 1.0F) - dead) / (1 - dead) / length);
}

std::uint32_t actions_of(ScreenPoint stick) {
    const float length = length_of(stick);
    if (length == 0) return 0;
    std::uint32_t actions = length < run_deflection ? bit(Action::walk) : 0;
    if (std::abs(stick.y) > sector_edge * length) actions |= bit(stick.y < 0 ? Action::forward : Action::backward);
    if (std::abs(stick.x) > sector_edge * length) actions |= bit(stick.x < 0 ? Action::left : Action::right);
    return actions;
}

std::optional<Action> reading_action(const InputEvent& event) {
    if (event.button == Button{}) return std::nullopt;
    switch (event.ui_key) {
        case UiKey::choose:
        case UiKey::right:
        case UiKey::page_down: return Action::use;
        case UiKey::left:
        case UiKey::page_up: return Action::turn_left;
        case UiKey::up:
        case UiKey::scroll_up: return Action::forward;
        case UiKey::down:
        case UiKey::scroll_down: return Action::backward;
        case UiKey::back:
        case UiKey::pause: return Action::map;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Action> Controls::handle(const InputEvent& event, bool is_reading) {
    if (event.kind == InputEvent::Kind::moved && !is_reading) {
        const double degrees = degrees_per_count * preferences_->mouse_speed / 100;
        aim(event.motion.x * degrees, event.motion.y * (preferences_->inverts_mouse ? degrees : -degrees));
    }
    if (event.kind == InputEvent::Kind::released)
        std::erase_if(held_, [&](const Press& press) { return press.button == event.button; });
    if (event.kind != InputEvent::Kind::pressed || event.is_repeat) return std::nullopt;

    std::optional<Action> action = is_reading ? reading_action(event) : std::nullopt;
    if (!action) action = preferences_->bindings.action_of(event.button);
    if (!action) return std::nullopt;
    held_.push_back({event.button, *action});
    if (std::ranges::count(taps_, *action) < max_taps_per_action) taps_.push_back(*action);
    return action;
}

void Controls::apply_sticks(Sticks sticks, double seconds) {
    if (preferences_->swaps_sticks) std::swap(sticks.left, sticks.right);
    move_stick_ = beyond_dead_zone(sticks.left, preferences_->dead_zone);
    const ScreenPoint look = beyond_dead_zone(sticks.right, preferences_->dead_zone);
    // The rate is the square of the deflection, which allows fine aiming.
    const double degrees = length_of(look) * seconds * stick_degrees_per_second * preferences_->stick_speed / 100;
    aim(look.x * degrees, look.y * stick_look_share * (preferences_->inverts_stick ? degrees : -degrees));
}

void Controls::aim(double rightward_degrees, double upward_degrees) {
    const auto add = [](FineAngle& angle, double degrees) {
        const double sum = std::clamp(to_degrees(angle) + degrees, -360.0, 360.0);
        angle = static_cast<FineAngle>(std::lround(sum * fine_full_turn / 360));
    };
    add(pending_.mouse_turn, rightward_degrees);
    add(pending_.mouse_look, upward_degrees);
}

void Controls::release_all() {
    held_.clear();
    taps_.clear();
    move_stick_ = {};
    pending_ = {};
}

PlayerInput Controls::take_input(bool is_submerged) {
    std::uint32_t actions = actions_of(move_stick_);
    for (const Press& press : held_) actions |= bit(press.action);
    // The simulation reacts to the start of a press, so a tap waits until a tick has seen the previous one end.
    std::uint32_t seen = 0;
    std::erase_if(taps_, [&](Action tap) {
        if ((seen & bit(tap)) != 0) return false;
        seen |= bit(tap);
        const bool must_wait = tap >= Action::use && (last_actions_ & bit(tap)) != 0;
        actions = must_wait ? actions & ~bit(tap) : actions | bit(tap);
        return !must_wait;
    });
    last_actions_ = actions;

    PlayerInput input = std::exchange(pending_, {});
    input.aims_with_mouse = true;
    input.held = actions & ((std::uint32_t{1} << action_flag_count) - 1) & ~bit(Action::walk);

    if (is_submerged ? (actions & bit(Action::swim)) != 0 : (actions & bit(Action::walk)) == 0)
        input.hold(ActionFlag::run);
    return input;
}

}  // namespace talus
