#pragma once

#include <cstdint>

#include "Core/Angle.h"

namespace talus {

enum class ActionFlag : std::uint8_t {
    forward,
    backward,
    left,
    right,
    turn_left,
    turn_right,
    look_up,
    look_down,
    run,
    action,
    fire,
    fire2,
    next_weapon,
    previous_weapon,
    map,
};
constexpr int action_flag_count = 15;

/// One player's input for one tick. `held` has a bit for each ActionFlag.
struct PlayerInput {
    std::uint32_t held = 0;
    /// In mouse mode, key turns stop on release, and the view does not recentre.
    bool aims_with_mouse = false;
    /// Mouse movement; positive is right and up.
    FineAngle mouse_turn = 0;
    FineAngle mouse_look = 0;

    friend constexpr bool operator==(const PlayerInput&, const PlayerInput&) = default;
    constexpr bool holds(ActionFlag control) const { return (held >> static_cast<int>(control) & 1) != 0; }
    constexpr PlayerInput& hold(ActionFlag control) {
        held |= std::uint32_t{1} << static_cast<int>(control);
        return *this;
    }
    /// 1 or -1; 0 if neither key or both keys are held.
    constexpr int axis(ActionFlag positive, ActionFlag negative) const {
        return (holds(positive) ? 1 : 0) - (holds(negative) ? 1 : 0);
    }
};

}  // namespace talus
