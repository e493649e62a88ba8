#include "GameWorld/MonsterAI/Think.h"

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Monsters/Targeting.h"

namespace talus {
namespace {

constexpr int ticks_between_plans = 4;
/// While slopes are moving, a path older than this is replanned.
constexpr int path_lifetime = ticks_per_second;
/// How long a monster stands still after finding its path blocked.
constexpr int blocked_pause_ticks = 6;

Index advance_cursor(Index& cursor, Index count) {
    if (++cursor >= count) cursor %= count;
    return cursor;
}

/// Gives the next monsters in turn their chance to look for a target and to replan.
void run_schedule(World& world) {
    AiSchedule& schedule = world.ai_schedule;
    const Index count = count_of(world.monsters);
    for (Index tried = 0; tried < count; ++tried) {
        if (look_for_target(world, advance_cursor(schedule.target_cursor, count))) break;
    }
    for (Index tried = 0; tried < count && world.ticks % ticks_between_plans == 0; ++tried) {
        const Monster& monster = world.monsters[advance_cursor(schedule.path_cursor, count)];
        const bool is_stale = schedule.reshaped_tick > monster.planned_tick &&
                              world.ticks - monster.planned_tick >= path_lifetime &&
                              (monster.lock != TargetLock::unlocked || monster.goal != none);
        if (monster.is_alive() && monster.is_awake && monster.is_free() && !monster.is_sliding &&
            (monster.needs_path || is_stale) && !monster.route.empty())
            return plan_path(world, schedule.path_cursor);
    }
}

FollowResult walk_path(World& world, Index index) {
    Monster& monster = world.monsters[index];
    if (monster.route.empty()) {
        if (monster.replan_delay > 0) return FollowResult::waiting;
        plan_path(world, index);
    }
    const FollowResult result = follow_path(world, index);
    if (result == FollowResult::blocked) {
        monster.route.clear();
        monster.blocked_ticks = 0;
        monster.replan_delay = blocked_pause_ticks;
    } else if (monster.route.empty() && monster.is_free()) {
        finish_path(world, index);
    }
    return result;
}

void think(World& world, Index index, const AnimationStep& step) {
    Monster& monster = world.monsters[index];
    const bool is_holding_shot = monster.action == MonsterAction::waiting && monster.lock == TargetLock::locked;
    const FollowResult result =
        is_holding_shot || monster.is_sliding ? FollowResult::waiting : walk_path(world, index);
    if (!monster.is_free() || !monster.is_awake) return;

    const bool has_moved = result == FollowResult::moved;
    monster.ticks_since_attack =
        std::min(monster.ticks_since_attack + (monster.is_berserk ? 3 : 1) + (has_moved ? 0 : 1), 1 << 20);
    if (!has_moved) monster.speed_fraction = 0;
    if (!has_moved && monster.lock == TargetLock::locked)
        monster.facing = angle_of(monster.last_known.position - monster.spot.position);
    if (step.is_new_frame && is_ready_to_attack(world, monster)) {
        if (try_attack(world, index)) return;
        if (is_holding_shot) set_action(world, monster, MonsterAction::standing);
    }
    // A monster stops only at the end of a frame. Otherwise a jostled one would never finish a frame, or attack.
    const MonsterAction next = has_moved ? MonsterAction::moving : MonsterAction::standing;
    if (!is_holding_shot && (has_moved || step.is_new_frame) && monster.action != next)
        set_action(world, monster, next);
}

void teleport_out(World& world, Index index) {
    const Monster& monster = world.monsters[index];
    world.events.push_back({EventKind::teleported_out, none, monster.spot});
    world.corpses.add(
        {static_cast<const GameObject&>(monster), scale_of(type_of(world, monster)), teleport_fade_ticks});
    remove_monster(world, index);
}

void apply_environment_damage(World& world, Index index) {
    const Monster& monster = world.monsters[index];
    if (is_ouch_tick(world.ticks))
        apply_polygon_damage(world, Actor::monster(index), monster.spot.polygon, monster.is_grounded);
    if (is_submerged(world, monster.spot)) apply_media_damage(world, Actor::monster(index), fixed_one);
}

void advance_monster(World& world, Index index) {
    Monster& monster = world.monsters[index];
    apply_environment_damage(world, index);
    if (monster.lock != TargetLock::unlocked) track_target(world, monster);
    if (!is_resting_on_floor(world, monster)) apply_monster_physics(world, monster);
    monster.replan_delay = std::max(monster.replan_delay - 1, 0);

    // Animation pauses while a monster is knocked back or falling.
    const MonsterType& type = type_of(world, monster);
    const bool is_falling = !monster.is_grounded && !is_airborne(type);
    const bool is_frozen =
        !monster.is_attacking() &&
        (is_falling || (monster.knockback != FinePoint{} && !(is_airborne(type) && monster.is_dying())));
    const AnimationStep step =
        is_frozen ? AnimationStep{} : animate(world, monster.animation, monster.spot, type.sounds.pitch);
    if (monster.is_dying()) {
        advance_dying(world, index, step);
    } else if (monster.is_attacking()) {
        advance_attack(world, index, step);
    } else if (monster.is_free()) {
        think(world, index, step);
    } else if (monster.action == MonsterAction::teleporting_out) {
        if (step.is_key_frame) teleport_out(world, index);
    } else if (monster.action == MonsterAction::teleporting_in ? monster.animation.age >= teleport_fade_ticks
                                                               : step.is_end) {
        set_action(world, monster, MonsterAction::standing);
        monster.route.clear();
    }
}

}  // namespace

void advance_monsters(World& world) {
    run_schedule(world);
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        if (world.monsters[i].exists() && world.monsters[i].is_awake) advance_monster(world, i);
    }
}

}  // namespace talus
