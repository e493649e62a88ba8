// Walks up to a panel or a door, and works it.
#pragma once

#include <optional>

#include "bot/PathFollower.h"

namespace talus::bot {

/// A panel, or a door.
struct Usable {
    Index polygon = none;
    /// `none` for a door.
    Index side = none;
    /// The middle of the panel's wall, or of the door.
    FinePoint position;
    /// Out from the wall; zero for a door.
    FinePoint outward;
};

std::vector<Usable> fittings_of(const World& world);
bool is_recharger(const World& world, const Usable& fitting);
/// How much shield or oxygen it would add; 0 if it is no recharger.
int shield_from(const World& world, const Usable& fitting);
int oxygen_from(const World& world, const Usable& fitting);

class UseTask {
public:
    /// For `longest_detour`, see `NavGoal`.
    UseTask(const Usable& fitting, std::optional<Fine> longest_detour)
        : fitting_(fitting), longest_detour_(longest_detour) {}

    NavGoal goal(const World& world) const;
    /// A recharger is used until it has no more to give. A terminal is left open, for the caller to read.
    TaskStatus advance(const World& world, NavGrid& chart, bool is_aiming, Random& random, PlayerInput& input);
    /// Whether the answer to a press is due, which comes in the next tick only.
    bool has_just_pressed() const { return has_just_pressed_; }

private:
    bool has_answered(const World& world) const;

    Usable fitting_;
    std::optional<Fine> longest_detour_;
    PathFollower walker_;
    std::optional<FinePoint> standpoint_;
    int ticks_there_ = 0;
    bool has_just_pressed_ = false;
};

}  // namespace talus::bot
