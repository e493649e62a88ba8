#include "Shell/Input/Devices.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace talus {
namespace {

using Kind = InputEvent::Kind;

// Of an axis's travel. The gap between them keeps a trembling finger from pressing twice.
constexpr float pressed_above = 0.5F;
constexpr float released_below = 0.35F;
constexpr double seconds_before_repeat = 0.4;
constexpr double seconds_between_repeats = 0.09;

constexpr std::pair<Button, Cue> cues[] = {
    {{Device::keyboard, SDL_SCANCODE_UP}, Cue::up},
    {{Device::keyboard, SDL_SCANCODE_DOWN}, Cue::down},
    {{Device::keyboard, SDL_SCANCODE_LEFT}, Cue::left},
    {{Device::keyboard, SDL_SCANCODE_RIGHT}, Cue::right},
    {{Device::keyboard, SDL_SCANCODE_PAGEUP}, Cue::page_up},
    {{Device::keyboard, SDL_SCANCODE_PAGEDOWN}, Cue::page_down},
    {{Device::keyboard, SDL_SCANCODE_RETURN}, Cue::choose},
    {{Device::keyboard, SDL_SCANCODE_KP_ENTER}, Cue::choose},
    {{Device::keyboard, SDL_SCANCODE_SPACE}, Cue::choose},
    {{Device::keyboard, SDL_SCANCODE_ESCAPE}, Cue::pause},
    {{Device::keyboard, SDL_SCANCODE_DELETE}, Cue::erase},
    {{Device::keyboard, SDL_SCANCODE_BACKSPACE}, Cue::erase},
    {{Device::keyboard, SDL_SCANCODE_F11}, Cue::full_screen},
    {{Device::mouse, SDL_BUTTON_LEFT}, Cue::click},
    {{Device::mouse, SDL_BUTTON_RIGHT}, Cue::back},
    {{Device::wheel, 1}, Cue::scroll_up},
    {{Device::wheel, -1}, Cue::scroll_down},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_UP}, Cue::up},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, Cue::down},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, Cue::left},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, Cue::right},
    {{Device::pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, Cue::page_up},
    {{Device::pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, Cue::page_down},
    {{Device::pad, SDL_CONTROLLER_BUTTON_A}, Cue::choose},
    {{Device::pad, SDL_CONTROLLER_BUTTON_B}, Cue::back},
    {{Device::pad, SDL_CONTROLLER_BUTTON_X}, Cue::erase},
    {{Device::pad, SDL_CONTROLLER_BUTTON_START}, Cue::pause},
};

Cue cue_of(Button button) {
    for (const auto& [cued, cue] : cues) {
        if (cued == button) return cue;
    }
    return Cue::nothing;
}

bool is_direction(Cue cue) {
    return cue >= Cue::up && cue <= Cue::right;
}

float travel(int axis_value) {
    return std::max(static_cast<float>(axis_value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
}

Cue direction_of(ScreenPoint stick) {
    if (std::abs(stick.x) > std::abs(stick.y)) return stick.x > 0 ? Cue::right : Cue::left;
    return stick.y > 0 ? Cue::down : Cue::up;
}

}  // namespace

struct Devices::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    SDL_JoystickID id;
    std::array<bool, SDL_CONTROLLER_AXIS_MAX> is_pulled{};
};

Devices::Devices() {
    // Where controllers cannot be read, the keyboard and the mouse still can.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();
}

Devices::~Devices() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<InputEvent> Devices::poll(double seconds, float density) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) read(event, density);
    steer_menus(seconds);
    return std::exchange(events_, {});
}

void Devices::wait(double most_seconds) {
    SDL_WaitEventTimeout(nullptr, static_cast<int>(most_seconds * 1000));
}

void Devices::take_text(bool takes) {
    if (takes != (SDL_IsTextInputActive() == SDL_TRUE)) takes ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Devices::report(bool is_down, Button button, Cue cue, bool is_repeat) {
    events_.push_back({is_down ? Kind::pressed : Kind::released, button, cue, is_repeat, pointer_});
    const bool is_from_pad = button.is_on_pad() || button == Button{};
    if (is_down) uses_pad_ = is_from_pad;
    if (!is_from_pad || !is_direction(cue) || is_repeat) return;
    if (is_down || cue == held_cue_) held_cue_ = is_down ? cue : Cue::nothing;
    seconds_to_repeat_ = seconds_before_repeat;
}

void Devices::read(const SDL_Event& event, float density) {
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
            report(event.type == SDL_KEYDOWN, key, is_alt_enter ? Cue::full_screen : cue_of(key),
                   event.key.repeat != 0);
            break;
        }
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            const Button button{Device::mouse, event.button.button};
            pointer_ = point(event.button.x, event.button.y) * density;
            report(event.type == SDL_MOUSEBUTTONDOWN, button, cue_of(button));
            break;
        }
        case SDL_MOUSEWHEEL: {
            if (event.wheel.y == 0) break;
            const Button notch{Device::wheel, event.wheel.y > 0 ? 1 : -1};
            for (const bool is_down : {true, false}) report(is_down, notch, cue_of(notch));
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

void Devices::read_pad(const SDL_Event& event) {
    const auto pad_with = [this](SDL_JoystickID id) {
        return std::find_if(pads_.begin(), pads_.end(), [id](const Pad& pad) { return pad.id == id; });
    };
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        Pad pad{{SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose},
                SDL_JoystickGetDeviceInstanceID(event.cdevice.which)};
        if (!pad.controller || pad_with(pad.id) != pads_.end()) return;
        pads_.push_back(std::move(pad));
        events_.push_back({Kind::pad_added});
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && pad_with(event.cdevice.which) != pads_.end()) {
        pads_.erase(pad_with(event.cdevice.which));
        held_cue_ = Cue::nothing;
        events_.push_back({Kind::pad_removed});
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const Button button{Device::pad, event.cbutton.button};
        report(event.type == SDL_CONTROLLERBUTTONDOWN, button, cue_of(button));
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const auto pad = pad_with(event.caxis.which);
        if (pad == pads_.end()) return;
        bool& is_pulled = pad->is_pulled.at(event.caxis.axis);
        if (is_pulled == (travel(event.caxis.value) > (is_pulled ? released_below : pressed_above))) return;
        is_pulled = !is_pulled;
        report(is_pulled, {Device::pad_trigger, event.caxis.axis}, Cue::nothing);
    }
}

void Devices::steer_menus(double seconds) {
    const ScreenPoint stick = sticks().left;
    const bool is_pushed =
        std::hypot(stick.x, stick.y) > (stick_cue_ == Cue::nothing ? pressed_above : released_below);
    const Cue cue = is_pushed ? direction_of(stick) : Cue::nothing;
    if (cue != stick_cue_) {
        if (stick_cue_ != Cue::nothing) report(false, {}, stick_cue_);
        if (cue != Cue::nothing) report(true, {}, cue);
        stick_cue_ = cue;
    }
    // The time before a press is no part of holding it.
    if (held_cue_ == Cue::nothing || std::any_of(events_.begin(), events_.end(),
                                                 [](const InputEvent& event) { return is_direction(event.cue); }))
        return;
    seconds_to_repeat_ -= seconds;
    if (seconds_to_repeat_ > 0) return;
    seconds_to_repeat_ = seconds_between_repeats;
    report(true, {}, held_cue_, true);
}

Sticks Devices::sticks() const {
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
