// State of monsters.
#pragma once

#include <vector>

#include "GameWorld/State/Objects.h"
#include "GameWorld/State/Vector3.h"
#include "GameWorld/State/Waypoint.h"

namespace talus {

enum class MonsterAction : std::uint8_t {
    standing,
    moving,
    /// Holding a clear shot until it can fire again.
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

/// How well a monster knows its target's position.
enum class TargetLock : std::uint8_t { unlocked, locked, losing, lost };

/// What a monster goes for when a trigger activates it, in map file order.
enum class ActivationBias : std::uint8_t { player, nearest_enemy, goal, wander };

struct Monster : GameObject {
    /// The type in the map, before promotion or demotion for difficulty.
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
    /// The polygon to walk to when there is no target.
    Index goal = none;
    std::int64_t last_alert_tick = -ticks_per_second;

    TargetLock lock = TargetLock::unlocked;
    Actor target;
    /// The target's last known position, and the polygon that it is really in.
    Waypoint last_known;
    Index target_polygon = none;
    /// How many polygons the target has crossed while out of sight.
    int polygons_unseen = 0;
    int ticks_since_attack = 0;
    int shots_left = 0;

    /// The path in reverse: back() is the next waypoint.
    std::vector<Waypoint> route;
    bool needs_path = false;
    /// Ticks until the monster may search for a path again.
    int replan_delay = 0;
    std::int64_t planned_tick = 0;
    /// Grows while the monster is blocked, and decays while it walks.
    int blocked_ticks = 0;
    /// The side on which the monster passes others: 1 for right, -1 for left.
    int passing_side = 1;
    /// The fraction of full speed reached so far; it builds up slowly on ice.
    Fixed speed_fraction = 0;

    /// Vertical speed; positive is up.
    Fine fall = 0;
    /// Horizontal knock-back velocity.
    FinePoint knockback;
    /// The monster is sliding down a floor that is too steep for it.
    bool is_sliding = false;
    Velocity slide;
    /// The altitude that a flying or floating monster is heading for.
    Fine wanted_height = 0;
    /// `wanted_height` was set to fit through an opening, and overrides other goals.
    bool is_at_opening = false;

    bool exists() const { return type != none; }
    bool is_dying() const { return action >= MonsterAction::dying_hard; }
    bool is_alive() const { return exists() && !is_dying(); }
    bool is_attacking() const { return action == MonsterAction::melee || action == MonsterAction::ranged; }
    /// Whether the current action may be interrupted by a new decision.
    bool is_free() const { return action <= MonsterAction::waiting; }
};

/// Round-robin cursors: one monster per tick looks for a target, and one per four ticks replans its path.
struct AiSchedule {
    Index target_cursor = 0;
    Index path_cursor = 0;
    /// The last tick in which a floor or ceiling changed shape, making paths stale.
    std::int64_t reshaped_tick = -1;
};

}  // namespace talus
