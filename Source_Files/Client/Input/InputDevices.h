#pragma once

#include <vector>

#include "Client/Input/InputEvent.h"

union SDL_Event;

namespace talus {

/// Reads SDL's events, and opens every controller that is plugged in.
class InputDevices {
public:
    InputDevices();
    InputDevices(const InputDevices&) = delete;
    InputDevices& operator=(const InputDevices&) = delete;
    ~InputDevices();

    /// Returns the events of the `seconds` since the last call. `density` is the window's pixels per point.
    std::vector<InputEvent> poll(double seconds, float density);
    /// Sleeps until an event arrives or the time is up.
    static void wait(double most_seconds);
    /// Sets whether keys also produce `typed` events.
    static void set_text_input(bool takes);
    /// For each stick, the largest deflection among all controllers.
    Sticks sticks() const;
    /// Whether the last button pressed was on a controller.
    bool uses_pad() const { return uses_pad_; }

private:
    struct Pad;

    void read(const SDL_Event& event, float density);
    void read_pad(const SDL_Event& event);
    void report(bool is_down, Button button, UiKey ui_key, bool is_repeat = false);
    void report_stick_as_keys(double seconds);

    std::vector<Pad> pads_;
    std::vector<InputEvent> events_;
    ScreenPoint pointer_;
    bool uses_pad_ = false;
    UiKey stick_key_ = UiKey::nothing;
    /// The direction held on a controller, which auto-repeats like a key.
    UiKey held_key_ = UiKey::nothing;
    double seconds_to_repeat_ = 0;
};

}  // namespace talus
