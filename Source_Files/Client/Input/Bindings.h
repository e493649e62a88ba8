// What the player can press, what can be asked for, and which stands for which.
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

/// As the preferences file has it, such as `W`, `Mouse Left` or `Pad A`. Keys go by their place on a US keyboard.
std::string name_of(Button button);
/// As the player's own keyboard has it.
std::string label_of(Button button);
/// In any letter case.
std::optional<Button> button_named(std::string_view name);
/// Esc, F11 and the controller's Start always do the same.
bool is_reserved(Button button);

/// The first `action_flag_count` are the simulation's controls, in their order, but with walking in place of
/// running.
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

/// For the preferences file.
std::string_view name_of(Action action);
std::string_view label_of(Action action);

/// Each action has two places for a key or a mouse button, and then one for the controller.
constexpr int slot_count = 3;
constexpr int pad_slot = 2;

class Bindings {
public:
    /// The usual ones.
    Bindings();

    Button at(Action action, int slot) const { return buttons_[static_cast<int>(action)][slot]; }
    std::optional<Action> action_of(Button button) const;
    static bool fits(int slot, Button button);
    /// Takes the button from wherever it was.
    void bind(Action action, int slot, Button button);
    /// For telling the player what to press.
    std::string prompt_for(Action action, bool uses_pad) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<std::array<Button, slot_count>, action_count> buttons_;
};

}  // namespace talus
