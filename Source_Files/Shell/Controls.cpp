#include "Shell/Controls.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace talus {
namespace {

struct Binding {
    SDL_Scancode key;
    Control control;
};

/// By position, so that W A S D are in the same place on any layout.
constexpr Binding bindings[] = {
    {SDL_SCANCODE_W, Control::forward},      {SDL_SCANCODE_UP, Control::forward},
    {SDL_SCANCODE_S, Control::backward},     {SDL_SCANCODE_DOWN, Control::backward},
    {SDL_SCANCODE_A, Control::left},         {SDL_SCANCODE_D, Control::right},
    {SDL_SCANCODE_LEFT, Control::turn_left}, {SDL_SCANCODE_RIGHT, Control::turn_right},
    {SDL_SCANCODE_PAGEUP, Control::look_up}, {SDL_SCANCODE_PAGEDOWN, Control::look_down},
    {SDL_SCANCODE_E, Control::action},
};

/// About 0.09 degrees for each count of the mouse.
constexpr FineAngle turn_per_count = fine_step / 8;

FineAngle with_motion(FineAngle angle, int counts) {
    return static_cast<FineAngle>(
        std::clamp<std::int64_t>(angle + std::int64_t{counts} * turn_per_count, -fine_full_turn, fine_full_turn));
}

}  // namespace

Controls::Controls() {
    SDL_StopTextInput();
    set_paused(false);
}

Requests Controls::poll() {
    Requests requests;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) requests.quit = true;
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0)
            press(event.key.keysym.scancode, event.key.keysym.mod, requests);
        if (event.type == SDL_MOUSEBUTTONDOWN && is_paused_) set_paused(false);
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) set_paused(true);
        if (event.type == SDL_MOUSEMOTION && !is_paused_) {
            pending_.mouse_turn = with_motion(pending_.mouse_turn, event.motion.xrel);
            pending_.mouse_look = with_motion(pending_.mouse_look, -event.motion.yrel);
        }
    }
    return requests;
}

void Controls::press(int scancode, int modifiers, Requests& requests) {
    if (scancode == SDL_SCANCODE_ESCAPE) {
        requests.quit = is_paused_;
        set_paused(true);
    }
    if (scancode == SDL_SCANCODE_F11 || (scancode == SDL_SCANCODE_RETURN && (modifiers & KMOD_ALT) != 0)) {
        requests.toggle_full_screen = true;
    }
    for (const Binding& binding : bindings) {
        if (binding.key != scancode) continue;
        if (is_paused_) set_paused(false);
        pending_.hold(binding.control);
    }
}

Input Controls::take(bool is_submerged) {
    Input input = std::exchange(pending_, {});
    input.aims_with_mouse = true;
    const Uint8* const keys = SDL_GetKeyboardState(nullptr);
    for (const Binding& binding : bindings) {
        if (keys[binding.key] != 0) input.hold(binding.control);
    }
    const bool walks = keys[SDL_SCANCODE_LSHIFT] != 0 || keys[SDL_SCANCODE_RSHIFT] != 0;
    if (is_submerged ? keys[SDL_SCANCODE_SPACE] != 0 : !walks) input.hold(Control::run);
    return input;
}

void Controls::set_paused(bool paused) {
    is_paused_ = paused;
    SDL_SetRelativeMouseMode(paused ? SDL_FALSE : SDL_TRUE);
}

}  // namespace talus
