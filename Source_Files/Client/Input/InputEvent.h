// Keyboard, mouse and controller events, free of SDL types.
#pragma once

#include <string>

#include "Client/Input/Bindings.h"
#include "Render/Overlay/Overlay.h"

namespace talus {

/// The fixed meaning of a button in menus, terminals and film playback.
enum class UiKey : std::uint8_t {
    nothing,
    up,
    down,
    left,
    right,
    page_up,
    page_down,
    choose,
    back,
    /// Esc and Start. In a menu they also go back.
    pause,
    erase,
    click,
    scroll_up,
    scroll_down,
    full_screen,
};

struct InputEvent {
    enum class Kind : std::uint8_t { pressed, released, moved, typed, focus_lost, pad_added, pad_removed, quit };

    Kind kind = Kind::pressed;
    /// Unbound when a stick produced `ui_key`.
    Button button;
    UiKey ui_key = UiKey::nothing;
    /// True for the auto-repeat of a held button.
    bool is_repeat = false;
    /// The pointer's position, in pixels.
    ScreenPoint at;
    /// The mouse's movement, in counts.
    ScreenPoint motion;
    std::string text;
};

/// Stick deflections from -1 to 1, positive right and down, with no dead zone applied.
struct Sticks {
    ScreenPoint left;
    ScreenPoint right;
};

}  // namespace talus
