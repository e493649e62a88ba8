#pragma once

#include <vector>
#include "GameWorld/Objects/ActorCollision.h"
#include "GameWorld/State/Objects.h"
#include "GameWorld/State/Velocity.h"
#include "GameWorld/State/Waypoint.h"

namespace talus {

enum class MonsterAction : std::uint8_t {
    standing,
    moving,
    /// It has a clear shot, and stands until it can fire again.
    waiting,
    melee,
    ranged,
    flinching,
    teleporting_in,
    teleporting_out,
    dying_hard,
    dying_soft,
    burning,
};

/// How well it knows where its target is.
enum class TargetLock : std::uint8_t { unlocked, locked, losing, lost };

/// What a monster does when a trigger wakes it. In the order of the map file.
enum class ActivationBias : std::uint8_t { player, nearest_enemy, goal, wander };

/// A place in the world's list is free when its `type` is `none`.
struct Monster : GameObject {
    /// Before the difficulty changed its rank.
    Index placed_type = none;
    int health = 0;
    MonsterAction action = MonsterAction::standing;

    bool is_awake = false;
    bool has_been_awake = false;
    bool is_hidden = false;
    bool is_blind = false;
    bool is_deaf = false;
    bool is_berserk = false;
    bool has_exploded = false;
    bool teleports_out_when_done = false;
    ActivationBias bias = ActivationBias::player;
    /// The polygon that it makes for when it has no target.
    Index goal = none;
    std::int64_t last_alarm_tick = -ticks_per_second;

    TargetLock lock = TargetLock::unlocked;
    Actor target;
    /// Where the target was when it was last known, and the polygon that it is in now.
    Waypoint last_known;
    Index target_polygon = none;
    int unseen_changes = 0;
    int ticks_since_attack = 0;
    int shots_left = 0;

    /// The next is the last.
    std::vector<Waypoint> route;
    bool needs_path = false;
    /// Before it may plan again.
    int resting_ticks = 0;
    std::int64_t planned_tick = 0;
    /// For which it has been unable to go straight on.
    int hindered_ticks = 0;
    /// The side on which it passes others: 1 for the right, -1 for the left.
    int passing_side = 1;
    /// On ice, the fraction of its speed that it has worked up to.
    Fixed run_up = 0;

    /// Upward is positive.
    Fine fall = 0;
    FinePoint kick;
    /// Down a floor that is too steep for it.
    bool is_sliding = false;
    Velocity slide;
    /// Of one that flies or floats.
    Fine wanted_height = 0;
    /// That height is an opening's, and comes before any other.
    bool is_at_opening = false;

    bool exists() const { return type != none; }
    bool is_dying() const { return action >= MonsterAction::dying_hard; }
    bool is_alive() const { return exists() && !is_dying(); }
    bool is_attacking() const { return action == MonsterAction::melee || action == MonsterAction::ranged; }
    /// It is going about its business, and can decide to do something else.
    bool is_free() const { return action <= MonsterAction::waiting; }
};

/// Whose turn is next, since only one monster looks round in a tick and only one in four ticks plans anew.
struct AiSchedule {
    Index looker = 0;
    Index path_finder = 0;
    /// When a slope last changed its shape.
    std::int64_t reshaped_tick = -1;
};

}  // namespace talus
