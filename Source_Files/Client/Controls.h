// From presses, the mouse and the sticks to the simulation's Input.
#pragma once

#include <optional>
#include <vector>

#include "Client/Input/InputEvent.h"
#include "Client/Preferences/Preferences.h"
#include "GameWorld/State/PlayerInput.h"

namespace talus {

class Controls {
public:
    /// `preferences` must outlive it.
    explicit Controls(const Preferences& preferences) : preferences_(preferences) {}

    /// Returns the action, if a press of one has just begun. At a terminal, the menus' keys turn its pages.
    std::optional<Action> handle(const InputEvent& event, bool is_reading);
    /// Call it every frame.
    void follow(Sticks sticks, double seconds);
    /// Forgets all that is held, for when a menu takes over.
    void release_all();
    /// A terminal takes all that is down in its first tick for held over. This makes new presses wait for its
    /// second.
    void delay_presses() { last_taken_ = ~std::uint32_t{0}; }

    /// The aiming that no tick has taken yet. The view shows it at once, so that aiming has no lag.
    const PlayerInput& pending() const { return pending_; }

    /// The input for one tick. Under a liquid, running means swimming, which has a key of its own.
    PlayerInput take(bool is_submerged);

private:
    struct Press {
        Button button;
        Action action;
    };

    void aim(double rightward_degrees, double upward_degrees);

    const Preferences& preferences_;
    std::vector<Press> held_;
    /// No tick has seen these yet. So a short tap is not missed, and two in one tick count as two.
    std::vector<Action> taps_;
    /// A bit for each action of the last tick.
    std::uint32_t last_taken_ = 0;
    ScreenPoint stride_;
    PlayerInput pending_;
};

}  // namespace talus
