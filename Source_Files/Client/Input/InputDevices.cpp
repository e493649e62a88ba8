#include "Client/Input/InputDevices.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace talus {
namespace {

using Kind = InputEvent::Kind;

// Thresholds on an axis's travel. The gap between them stops jitter from pressing twice.
constexpr float pressed_above = 0.5F;
constexpr float released_below = 0.35F;
constexpr double seconds_before_repeat = 0.4;
constexpr double seconds_between_repeats = 0.09;

constexpr std::pair<Button, UiKey> ui_keys[] = {
    {{Device::keyboard, SDL_SCANCODE_UP}, UiKey::up},
    {{Device::keyboard, SDL_SCANCODE_DOWN}, UiKey::down},
    {{Device::keyboard, SDL_SCANCODE_LEFT}, UiKey::left},
    {{Device::keyboard, SDL_SCANCODE_RIGHT}, UiKey::right},
    {{Device::keyboard, SDL_SCANCODE_PAGEUP}, UiKey::page_up},
    {{Device::keyboard, SDL_SCANCODE_PAGEDOWN}, UiKey::page_down},
    {{Device::keyboard, SDL_SCANCODE_RETURN}, UiKey::choose},
    {{Device::keyboard, SDL_SCANCODE_KP_ENTER}, UiKey::choose},
    {{Device::keyboard, SDL_SCANCODE_SPACE}, UiKey::choose},
    {{Device::keyboard, SDL_SCANCODE_ESCAPE}, UiKey::pause},
    {{Device::keyboard, SDL_SCANCODE_DELETE}, UiKey::erase},
    {{Device::keyboard, SDL_SCANCODE_BACKSPACE}, UiKey::erase},
    {{Device::keyboard, SDL_SCANCODE_F11}, UiKey::full_screen},
    {{Device::mouse, SDL_BUTTON_LEFT}, UiKey::click},
    {{Device::mouse, SDL_BUTTON_RIGHT}, UiKey::back},
    {{Device::wheel, 1}, UiKey::scroll_up},
    {{Device::wheel, -1}, UiKey::scroll_down},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_UP}, UiKey::up},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, UiKey::down},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, UiKey::left},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, UiKey::right},
    {{Device::pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, UiKey::page_up},
    {{Device::pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, UiKey::page_down},
    {{Device::pad, SDL_CONTROLLER_BUTTON_A}, UiKey::choose},
    {{Device::pad, SDL_CONTROLLER_BUTTON_B}, UiKey::back},
    {{Device::pad, SDL_CONTROLLER_BUTTON_X}, UiKey::erase},
    {{Device::pad, SDL_CONTROLLER_BUTTON_START}, UiKey::pause},
};

UiKey ui_key_of(Button button) {
    for (const auto& [mapped, ui_key] : ui_keys) {
        if (mapped == button) return ui_key;
    }
    return UiKey::nothing;
}

bool is_direction(UiKey ui_key) {
    return ui_key >= UiKey::up && ui_key <= UiKey::right;
}

float travel(int axis_value) {
    return std::max(static_cast<float>(axis_value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
}

UiKey direction_of(ScreenPoint stick) {
    if (std::abs(stick.x) > std::abs(stick.y)) return stick.x > 0 ? UiKey::right : UiKey::left;
    return stick.y > 0 ? UiKey::down : UiKey::up;
}

}  // namespace

struct InputDevices::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    SDL_JoystickID id;
    std::array<bool, SDL_CONTROLLER_AXIS_MAX> is_pulled{};
};

InputDevices::InputDevices() {
    // A failure is ignored, since the keyboard and the mouse still work.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();
}

InputDevices::~InputDevices() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<InputEvent> InputDevices::poll(double seconds, float density) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) read(event, density);
    report_stick_as_keys(seconds);
    return std::exchange(events_, {});
}

void InputDevices::wait(double most_seconds) {
    SDL_WaitEventTimeout(nullptr, static_cast<int>(most_seconds * 1000));
}

void InputDevices::set_text_input(bool takes) {
    if (takes != (SDL_IsTextInputActive() == SDL_TRUE)) takes ? SDL_StartTextInput() : SDL_StopTextInput();
}

void InputDevices::report(bool is_down, Button button, UiKey ui_key, bool is_repeat) {
    events_.push_back({is_down ? Kind::pressed : Kind::released, button, ui_key, is_repeat, pointer_});
    const bool is_from_pad = button.is_on_pad() || button == Button{};
    if (is_down) uses_pad_ = is_from_pad;
    if (!is_from_pad || !is_direction(ui_key) || is_repeat) return;
    if (is_down || ui_key == held_key_) held_key_ = is_down ? ui_key : UiKey::nothing;
    seconds_to_repeat_ = seconds_before_repeat;
}

void InputDevices::read(const SDL_Event& event, float density) {
    const auto point = [](int x, int y) { return ScreenPoint{static_cast<float>(x), static_cast<float>(y)}; };
    switch (event.type) {
        case SDL_QUIT: events_.push_back({Kind::quit}); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events_.push_back({Kind::focus_lost});
            break;
        case SDL_TEXTINPUT: events_.push_back({.kind = Kind::typed, .text = event.text.text}); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: {
            const Button key{Device::keyboard, event.key.keysym.scancode};
            const bool is_alt_enter = key.code == SDL_SCANCODE_RETURN && (event.key.keysym.mod & KMOD_ALT) != 0;
            report(event.type == SDL_KEYDOWN, key, is_alt_enter ? UiKey::full_screen : ui_key_of(key),
                   event.key.repeat != 0);
            break;
        }
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            const Button button{Device::mouse, event.button.button};
            pointer_ = point(event.button.x, event.button.y) * density;
            report(event.type == SDL_MOUSEBUTTONDOWN, button, ui_key_of(button));
            break;
        }
        case SDL_MOUSEWHEEL: {
            if (event.wheel.y == 0) break;
            const Button notch{Device::wheel, event.wheel.y > 0 ? 1 : -1};
            for (const bool is_down : {true, false}) report(is_down, notch, ui_key_of(notch));
            break;
        }
        case SDL_MOUSEMOTION:
            pointer_ = point(event.motion.x, event.motion.y) * density;
            events_.push_back(
                {.kind = Kind::moved, .at = pointer_, .motion = point(event.motion.xrel, event.motion.yrel)});
            break;
        default: read_pad(event);
    }
}

void InputDevices::read_pad(const SDL_Event& event) {
    const auto pad_with = [this](SDL_JoystickID id) { return std::ranges::find(pads_, id, &Pad::id); };
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        Pad pad{{SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose},
                SDL_JoystickGetDeviceInstanceID(event.cdevice.which)};
        if (!pad.controller || pad_with(pad.id) != pads_.end()) return;
        pads_.push_back(std::move(pad));
        events_.push_back({Kind::pad_added});
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && pad_with(event.cdevice.which) != pads_.end()) {
        pads_.erase(pad_with(event.cdevice.which));
        held_key_ = UiKey::nothing;
        events_.push_back({Kind::pad_removed});
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const Button button{Device::pad, event.cbutton.button};
        report(event.type == SDL_CONTROLLERBUTTONDOWN, button, ui_key_of(button));
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const auto pad = pad_with(event.caxis.which);
        if (pad == pads_.end()) return;
        bool& is_pulled = pad->is_pulled.at(event.caxis.axis);
        if (is_pulled == (travel(event.caxis.value) > (is_pulled ? released_below : pressed_above))) return;
        is_pulled = !is_pulled;
        report(is_pulled, {Device::pad_trigger, event.caxis.axis}, UiKey::nothing);
    }
}

void InputDevices::report_stick_as_keys(double seconds) {
    const ScreenPoint stick = sticks().left;
    const bool is_pushed =
        std::hypot(stick.x, stick.y) > (stick_key_ == UiKey::nothing ? pressed_above : released_below);
    const UiKey ui_key = is_pushed ? direction_of(stick) : UiKey::nothing;
    if (ui_key != stick_key_) {
        if (stick_key_ != UiKey::nothing) report(false, {}, stick_key_);
        if (ui_key != UiKey::nothing) report(true, {}, ui_key);
        stick_key_ = ui_key;
    }
    // The frame in which a direction was pressed does not count towards its repeat delay.
    if (held_key_ == UiKey::nothing ||
        std::ranges::any_of(events_, [](const InputEvent& event) { return is_direction(event.ui_key); }))
        return;
    seconds_to_repeat_ -= seconds;
    if (seconds_to_repeat_ > 0) return;
    seconds_to_repeat_ = seconds_between_repeats;
    report(true, {}, held_key_, true);
}

Sticks InputDevices::sticks() const {
    Sticks sticks;
    for (const Pad& pad : pads_) {
        const auto take = [&pad](ScreenPoint& furthest, SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
            const ScreenPoint stick{travel(SDL_GameControllerGetAxis(pad.controller.get(), x)),
                                    travel(SDL_GameControllerGetAxis(pad.controller.get(), y))};
            if (std::hypot(stick.x, stick.y) > std::hypot(furthest.x, furthest.y)) furthest = stick;
        };
        take(sticks.left, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        take(sticks.right, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    }
    return sticks;
}

}  // namespace talus
