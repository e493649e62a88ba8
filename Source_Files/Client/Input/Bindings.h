// Buttons, actions, and the bindings between them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "GameWorld/State/PlayerInput.h"

namespace talus {

enum class Device : std::uint8_t { unbound, keyboard, mouse, wheel, pad, pad_trigger };

/// `code` is SDL's scancode, mouse button, controller button or axis; for the wheel, 1 is up and -1 down.
struct Button {
    Device device = Device::unbound;
    int code = 0;

    bool is_on_pad() const { return device == Device::pad || device == Device::pad_trigger; }
    friend bool operator==(const Button&, const Button&) = default;
};

/// The name in the preferences file, such as `W`, `Mouse Left` or `Pad A`. Keys are named by US layout position.
std::string name_of(Button button);
/// The name shown to the player, in their own keyboard layout.
std::string label_of(Button button);
/// The inverse of `name_of`, ignoring letter case.
std::optional<Button> button_named(std::string_view name);

/// The first `action_flag_count` values match `ActionFlag`, except that `walk` replaces `run`.
enum class Action : std::uint8_t {
    forward,
    backward,
    left,
    right,
    turn_left,
    turn_right,
    look_up,
    look_down,
    walk,
    use,
    fire,
    fire2,
    next_weapon,
    previous_weapon,
    map,
    swim,
    zoom_in,
    zoom_out,
    chase_camera,
    quick_save,
    quick_load,
};
constexpr int action_count = 21;

std::string_view name_of(Action action);
std::string_view label_of(Action action);

/// Each action has two slots for a key or a mouse button, and a third for the controller.
constexpr int slot_count = 3;
constexpr int pad_slot = 2;

class Bindings {
public:
    Bindings();

    Button at(Action action, int slot) const { return buttons_[static_cast<int>(action)][slot]; }
    std::optional<Action> action_of(Button button) const;
    /// Whether a slot can hold the button. None can hold Esc, F11 or the controller's Start.
    static bool fits(int slot, Button button);
    /// Also unbinds the button from any other action.
    void bind(Action action, int slot, Button button);
    /// The button to name in a prompt for the action.
    std::string prompt_for(Action action, bool uses_pad) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<std::array<Button, slot_count>, action_count> buttons_;
};

}  // namespace talus
