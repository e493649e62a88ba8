// Follows a way across the chart: opens doors, waits for lifts, swims, and gets free when it sticks.
#pragma once

#include <string>

#include "bot/NavGrid.h"

namespace talus::bot {

/// How one tick of a task went.
struct TaskStatus {
    bool is_done = false;
    /// Why it cannot be done, if it cannot.
    std::string failure;
    /// Trying it another way is unlikely to help.
    bool is_hopeless = false;
};

/// As a route file would have it.
std::string text_of(FinePoint place);

/// Make a new one for each goal.
class PathFollower {
public:
    /// Moves the legs; and the head too, unless `is_aiming`.
    TaskStatus advance(const World& world, NavGrid& chart, const NavGoal& goal, bool is_aiming, Random& random,
                       PlayerInput& input);

private:
    void plan(const World& world, NavGrid& chart, const NavGoal& goal);
    /// Returns false if the player has left the way.
    bool keep_place(const World& world);
    /// As far ahead as it is safe to cut across to, and no further than `last`.
    Index place_to_make_for(const World& world, Index last) const;
    void follow(const World& world, bool is_aiming, PlayerInput& input);
    void note_sticking(const World& world, Random& random);

    NavPath way_;
    /// The nearest of its places.
    Index place_ = 0;
    int ticks_since_planning_ = 1000;
    /// At a door, or for a lift.
    bool is_waiting_ = false;

    int ticks_without_a_way_ = 0;
    Index fewest_places_left_ = max_records;
    int ticks_no_nearer_ = 0;

    FinePoint anchor_;
    int ticks_at_anchor_ = 0;
    std::vector<FinePoint> shunned_;
    /// A stride in some other direction, to get free.
    FinePoint wriggle_;
    int wriggling_ticks_ = 0;
};

}  // namespace talus::bot
