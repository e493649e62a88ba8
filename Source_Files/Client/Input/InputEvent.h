// What the keyboard, the mouse and controllers did, with nothing of SDL's in it.
#pragma once

#include <string>

#include "Client/Input/Bindings.h"
#include "Render/Overlay/Overlay.h"

namespace talus {

/// What a press means to a menu, a terminal or a film. These cannot be rebound.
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
    /// Esc and Start, which also go back.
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
    /// Unbound when a stick gave the cue.
    Button button;
    UiKey ui_key = UiKey::nothing;
    /// It has been held down since an earlier event.
    bool is_repeat = false;
    /// The pointer, in pixels.
    ScreenPoint at;
    /// In counts of the mouse.
    ScreenPoint motion;
    /// In UTF-8.
    std::string text;
};

/// From -1 to 1, rightward and downward, with no dead zone.
struct Sticks {
    ScreenPoint left;
    ScreenPoint right;
};

}  // namespace talus
