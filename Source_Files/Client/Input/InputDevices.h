#pragma once

#include <array>
#include <memory>
#include <vector>

#include "Client/Input/InputEvent.h"

union SDL_Event;

namespace talus {

/// Reads SDL's events, and keeps every controller that is plugged in open.
class InputDevices {
public:
    InputDevices();
    InputDevices(const InputDevices&) = delete;
    InputDevices& operator=(const InputDevices&) = delete;
    ~InputDevices();

    /// What has happened in the `seconds` since the last call. `density` is the pixels to one of the window's
    /// points.
    std::vector<InputEvent> poll(double seconds, float density);
    /// Returns as soon as there is something to poll.
    static void wait(double most_seconds);
    /// Whether keys also give `typed` events.
    static void set_text_input(bool takes);
    /// Of each controller's, the one that is pushed furthest.
    Sticks sticks() const;
    /// Whether the last thing touched was a controller.
    bool uses_pad() const { return uses_pad_; }

private:
    struct Pad;

    void read(const SDL_Event& event, float density);
    void read_pad(const SDL_Event& event);
    void report(bool is_down, Button button, UiKey ui_key, bool is_repeat = false);
    void steer_menus(double seconds);

    std::vector<Pad> pads_;
    std::vector<InputEvent> events_;
    ScreenPoint pointer_;
    bool uses_pad_ = false;
    UiKey stick_cue_ = UiKey::nothing;
    /// The direction that a controller holds, which repeats as a key does.
    UiKey held_cue_ = UiKey::nothing;
    double seconds_to_repeat_ = 0;
};

}  // namespace talus
