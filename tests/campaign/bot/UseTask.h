// Walks up to a control panel or a door, and presses the action key.
#pragma once

#include <optional>

#include "bot/PathFollower.h"

namespace talus::bot {

/// A control panel or a door.
struct Usable {
    Index polygon = none;
    /// The panel's side; `none` for a door.
    Index side = none;
    /// The middle of the panel's wall, or of the door.
    FinePoint position;
    /// Unit normal of the panel's wall; zero for a door.
    FinePoint outward;
};

std::vector<Usable> usables_of(const World& world);
bool is_recharger(const World& world, const Usable& usable);
/// How much shield or oxygen the panel would add; 0 if it is not a recharger.
int shield_from(const World& world, const Usable& usable);
int oxygen_from(const World& world, const Usable& usable);

class UseTask {
public:
    /// `longest_detour` is passed on to the `NavGoal`.
    UseTask(const Usable& usable, std::optional<Fine> longest_detour)
        : usable_(usable), longest_detour_(longest_detour) {}

    NavGoal goal(const World& world) const;
    /// A recharger is used until it gives no more. A terminal is left open for the caller to page through.
    TaskStatus advance(const World& world, NavGrid& grid, bool is_aiming, Random& random, PlayerInput& input);
    /// Whether the action key was pressed in the last tick, whose events must be checked now.
    bool has_just_pressed() const { return has_just_pressed_; }

private:
    bool has_responded(const World& world) const;

    Usable usable_;
    std::optional<Fine> longest_detour_;
    PathFollower follower_;
    std::optional<FinePoint> use_position_;
    int ticks_there_ = 0;
    bool has_just_pressed_ = false;
};

}  // namespace talus::bot
