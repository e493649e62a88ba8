#pragma once

#include <SDL_scancode.h>

#include <set>

#include "Client/Input/InputEvent.h"

namespace talus::editor {

/// Tracks the keys that are down, by scancode, and the one that went down in this frame.
class Keyboard {
public:
    void begin_frame() { pressed_ = repeated_ = SDL_SCANCODE_UNKNOWN; }
    void release_all() { held_.clear(); }

    /// `event` must be a key's press or release.
    void note(const InputEvent& event) {
        const int key = event.button.code;
        if (event.kind == InputEvent::Kind::released) {
            const bool had_ctrl = has_ctrl();
            held_.erase(key);
            // Release the letters with Ctrl, or the S of Ctrl+S would briefly fly the camera backward.
            if (had_ctrl && !has_ctrl()) std::erase_if(held_, [](int other) { return other < SDL_SCANCODE_LCTRL; });
        } else if (!event.is_repeat) {
            held_.insert(pressed_ = key);
        } else if (is_down(key)) {
            repeated_ = key;
        }
    }

    bool is_idle() const { return held_.empty(); }
    bool is_down(int key) const { return held_.contains(key); }
    bool was_pressed(int key, bool counts_repeats = false) const {
        return key != SDL_SCANCODE_UNKNOWN && (key == pressed_ || (counts_repeats && key == repeated_));
    }
    /// A Mac's Command key does what Ctrl does elsewhere.
    bool has_ctrl() const {
        return is_down(SDL_SCANCODE_LCTRL) || is_down(SDL_SCANCODE_RCTRL) || is_down(SDL_SCANCODE_LGUI) ||
               is_down(SDL_SCANCODE_RGUI);
    }
    bool has_shift() const { return is_down(SDL_SCANCODE_LSHIFT) || is_down(SDL_SCANCODE_RSHIFT); }

private:
    std::set<int> held_;
    int pressed_ = SDL_SCANCODE_UNKNOWN;
    int repeated_ = SDL_SCANCODE_UNKNOWN;
};

}  // namespace talus::editor
