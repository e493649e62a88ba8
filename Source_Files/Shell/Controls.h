// From the keyboard and the mouse to the simulation's Input.
#pragma once

#include "GameWorld/Player/Input.h"

namespace talus {

/// What the player asked of the program, rather than of the game.
struct Requests {
    bool quit = false;
    bool toggle_full_screen = false;
};

class Controls {
public:
    Controls();

    /// Reads the events that have come in. Call it every frame.
    Requests poll();

    /// While the mouse is free, the game waits.
    bool is_paused() const { return is_paused_; }

    /// The mouse's movement that no tick has taken yet. The view shows it at once, so that aiming has no lag.
    const Input& pending() const { return pending_; }

    /// The input for one tick. Under a liquid, running means swimming, which has a key of its own.
    Input take(bool is_submerged);

private:
    void set_paused(bool paused);
    void press(int scancode, int modifiers, Requests& requests);

    bool is_paused_ = false;
    /// Also holds the keys pressed since the last tick, so that a short tap is not missed.
    Input pending_;
};

}  // namespace talus
