#include "Client/Input/Bindings.h"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "Core/Text.h"

namespace talus {
namespace {

struct ActionInfo {
    std::string_view name;
    std::string_view label;
    std::array<std::string_view, slot_count> defaults;
};

/// In the order of `Action`.
constexpr std::array<ActionInfo, action_count> action_table{{
    {"forward", "Forward", {"W", "Up", "None"}},
    {"backward", "Backward", {"S", "Down", "None"}},
    {"left", "Sidestep left", {"A", "None", "None"}},
    {"right", "Sidestep right", {"D", "None", "None"}},
    {"turn-left", "Turn left", {"Left", "None", "None"}},
    {"turn-right", "Turn right", {"Right", "None", "None"}},
    {"look-up", "Look up", {"PageUp", "None", "None"}},
    {"look-down", "Look down", {"PageDown", "None", "None"}},
    {"walk", "Walk", {"Left Shift", "Right Shift", "Pad Left Stick"}},
    {"action", "Use", {"E", "None", "Pad A"}},
    {"fire", "Fire", {"Mouse Left", "Left Ctrl", "Pad RT"}},
    {"fire2", "Second trigger", {"Mouse Right", "F", "Pad LT"}},
    {"next-weapon", "Next weapon", {"Wheel Down", "X", "Pad RB"}},
    {"previous-weapon", "Previous weapon", {"Wheel Up", "Z", "Pad LB"}},
    {"map", "Map", {"M", "Tab", "Pad Y"}},
    {"swim", "Swim up", {"Space", "None", "Pad X"}},
    {"zoom-in", "Zoom the map in", {"=", "Keypad +", "Pad Up"}},
    {"zoom-out", "Zoom the map out", {"-", "Keypad -", "Pad Down"}},
    {"chase-camera", "Chase camera", {"C", "None", "Pad Right Stick"}},
    {"quick-save", "Quick save", {"F5", "None", "Pad Back"}},
    {"quick-load", "Quick load", {"F9", "None", "None"}},
}};

constexpr std::pair<Button, std::string_view> special_names[] = {
    {{}, "None"},
    // SDL's names for these two keys duplicate those of others.
    {{Device::keyboard, SDL_SCANCODE_RETURN2}, "Second Return"},
    {{Device::keyboard, SDL_SCANCODE_NONUSBACKSLASH}, "Second Backslash"},
    {{Device::mouse, SDL_BUTTON_LEFT}, "Mouse Left"},
    {{Device::mouse, SDL_BUTTON_MIDDLE}, "Mouse Middle"},
    {{Device::mouse, SDL_BUTTON_RIGHT}, "Mouse Right"},
    {{Device::wheel, 1}, "Wheel Up"},
    {{Device::wheel, -1}, "Wheel Down"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_A}, "Pad A"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_B}, "Pad B"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_X}, "Pad X"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_Y}, "Pad Y"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_BACK}, "Pad Back"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_START}, "Pad Start"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_LEFTSTICK}, "Pad Left Stick"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK}, "Pad Right Stick"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, "Pad LB"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, "Pad RB"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_UP}, "Pad Up"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, "Pad Down"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, "Pad Left"},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, "Pad Right"},
    {{Device::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT}, "Pad LT"},
    {{Device::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}, "Pad RT"},
};

/// Name prefixes for buttons that are known only by number.
constexpr std::pair<Device, std::string_view> numbered[] = {
    {Device::keyboard, "Key "}, {Device::mouse, "Mouse "}, {Device::pad, "Pad "}};

}  // namespace

std::string name_of(Button button) {
    for (const auto& [named, name] : special_names) {
        if (named == button) return std::string(name);
    }
    if (button.device == Device::keyboard) {
        std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(button.code));
        if (!name.empty()) return name;
    }
    for (const auto& [device, prefix] : numbered) {
        if (device == button.device) return fmt::format("{}{}", prefix, button.code);
    }
    return "None";
}

std::string label_of(Button button) {
    if (button.device == Device::keyboard) {
        std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(button.code)));
        if (!label.empty()) return label;
    }
    return name_of(button);
}

std::optional<Button> button_named(std::string_view name) {
    const std::string wanted = lower_case(trimmed(name));
    for (const auto& [button, special_name] : special_names) {
        if (lower_case(special_name) == wanted) return button;
    }
    const SDL_Scancode key = SDL_GetScancodeFromName(wanted.c_str());
    if (key != SDL_SCANCODE_UNKNOWN) return Button{Device::keyboard, key};
    for (const auto& [device, prefix] : numbered) {
        if (!wanted.starts_with(lower_case(prefix))) continue;
        const std::int64_t code = parse_integer(wanted.substr(prefix.size())).value_or(-1);
        if (code >= 0 && code < SDL_NUM_SCANCODES) return Button{device, static_cast<int>(code)};
    }
    return std::nullopt;
}

std::string_view name_of(Action action) {
    return action_table[static_cast<int>(action)].name;
}

std::string_view label_of(Action action) {
    return action_table[static_cast<int>(action)].label;
}

Bindings::Bindings() {
    for (int action = 0; action < action_count; ++action) {
        for (int slot = 0; slot < slot_count; ++slot)
            buttons_[action][slot] = button_named(action_table[action].defaults[slot]).value_or(Button{});
    }
}

std::optional<Action> Bindings::action_of(Button button) const {
    for (int action = 0; action < action_count && button != Button{}; ++action) {
        if (std::ranges::count(buttons_[action], button) > 0) return static_cast<Action>(action);
    }
    return std::nullopt;
}

bool Bindings::fits(int slot, Button button) {
    constexpr Button reserved[] = {{Device::keyboard, SDL_SCANCODE_ESCAPE},
                                   {Device::keyboard, SDL_SCANCODE_F11},
                                   {Device::pad, SDL_CONTROLLER_BUTTON_START}};
    return button == Button{} ||
           (std::ranges::count(reserved, button) == 0 && button.is_on_pad() == (slot == pad_slot));
}

void Bindings::bind(Action action, int slot, Button button) {
    assert(slot >= 0 && slot < slot_count && fits(slot, button));
    for (auto& slots : buttons_) std::ranges::replace(slots, button, Button{});
    buttons_[static_cast<int>(action)][slot] = button;
}

std::string Bindings::prompt_for(Action action, bool uses_pad) const {
    for (const int slot : {uses_pad ? pad_slot : 0, 0, 1, pad_slot}) {
        if (at(action, slot) != Button{}) return label_of(at(action, slot));
    }
    return std::string(label_of(action));
}

}  // namespace talus
