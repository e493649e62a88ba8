// Turns button presses, mouse movement and sticks into each tick's PlayerInput.
#pragma once

#include <optional>
#include <vector>

#include "Client/Input/InputEvent.h"
#include "Client/Preferences/Preferences.h"
#include "GameWorld/State/PlayerInput.h"

namespace talus {

class Controls {
public:
    /// `preferences` must outlive this object.
    explicit Controls(const Preferences& preferences) : preferences_(&preferences) {}

    /// Returns the action whose press the event begins, if any. In a terminal, the menu keys turn pages.
    std::optional<Action> handle(const InputEvent& event, bool is_reading);
    void apply_sticks(Sticks sticks, double seconds);
    /// Forgets every held button and pending movement.
    void release_all();
    /// Delays new presses by one tick, because a terminal ignores buttons that are down in its first tick.
    void delay_presses() { last_actions_ = ~std::uint32_t{0}; }

    /// Aiming that no tick has consumed yet. The view shows it at once, to hide input lag.
    const PlayerInput& pending() const { return pending_; }

    /// Consumes one tick's input. Under media the run flag means swimming, which has its own key.
    PlayerInput take_input(bool is_submerged);

private:
    struct Press {
        Button button;
        Action action;
    };

    void aim(double rightward_degrees, double upward_degrees);

    const Preferences* preferences_;
    std::vector<Press> held_;
    /// Presses that no tick has consumed yet, so that a short tap is not lost and two in one tick count as two.
    std::vector<Action> taps_;
    /// One bit for each action that was down in the last tick.
    std::uint32_t last_actions_ = 0;
    ScreenPoint move_stick_;
    PlayerInput pending_;
};

}  // namespace talus
