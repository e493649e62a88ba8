// Follows a path on the navigation grid: opens doors, waits for lifts, swims, and gets unstuck.
#pragma once

#include <string>

#include "bot/NavGrid.h"

namespace talus::bot {

/// The result of one tick of a task.
struct TaskStatus {
    bool is_done = false;
    /// Why the task failed; empty if it has not.
    std::string failure;
    /// A retry is unlikely to help.
    bool is_hopeless = false;
};

/// Formats a point as `X,Y` in WU.
std::string format_point(FinePoint place);

/// Holds the progress toward one goal; make a new follower for each goal.
class PathFollower {
public:
    /// Sets the movement keys; and the turning keys too, unless the bot is aiming.
    TaskStatus advance(const World& world, NavGrid& grid, const NavGoal& goal, bool is_aiming, Random& random,
                       PlayerInput& input);

private:
    void plan(const World& world, NavGrid& grid, const NavGoal& goal);
    /// Advances to the nearest waypoint. Returns false if the player has left the path.
    bool track_waypoint(const World& world);
    /// The farthest waypoint, up to `last`, that is safe to walk straight to.
    Index shortcut_waypoint(const World& world, Index last) const;
    void follow(const World& world, bool is_aiming, PlayerInput& input);
    void check_stuck(const World& world, Random& random);

    NavPath path_;
    /// Index of the waypoint nearest to the player.
    Index waypoint_ = 0;
    int ticks_since_planning_ = 1000;
    /// The player is waiting for a door or a lift.
    bool is_waiting_ = false;

    int ticks_without_path_ = 0;
    Index min_waypoints_left_ = max_records;
    int ticks_without_progress_ = 0;

    FinePoint stuck_position_;
    int stuck_ticks_ = 0;
    std::vector<FinePoint> avoided_;
    /// Velocity of a random sidestep to get unstuck.
    FinePoint unstick_velocity_;
    int unstick_ticks_ = 0;
};

}  // namespace talus::bot
