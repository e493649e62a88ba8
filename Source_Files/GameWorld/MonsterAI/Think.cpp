#include "GameWorld/MonsterAI/Think.h"

#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Combat/MonsterDamage.h"
#include "GameWorld/MonsterAI/Attacks.h"
#include "GameWorld/MonsterAI/MonsterPhysics.h"
#include "GameWorld/MonsterAI/PathFollowing.h"
#include "GameWorld/MonsterAI/PathPlanning.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Simulation.h"
#include "GameWorld/State/Vector3.h"

namespace talus {
namespace {

constexpr int ticks_between_plans = 4;
/// A route is looked at again this often while slopes are moving.
constexpr int route_life = ticks_per_second;
/// After finding its way shut. It stands meanwhile.
constexpr int ticks_at_a_loss = 6;

Index next_in_turn(Index last, Index count) {
    return last + 1 < count ? last + 1 : (last + 1) % count;
}

void hand_out_turns(World& world) {
    const Index count = count_of(world.monsters);
    for (Index tried = 0; tried < count; ++tried) {
        world.ai_schedule.looker = next_in_turn(world.ai_schedule.looker, count);
        if (look_for_target(world, world.ai_schedule.looker)) break;
    }
    for (Index tried = 0; tried < count && world.ticks % ticks_between_plans == 0; ++tried) {
        world.ai_schedule.path_finder = next_in_turn(world.ai_schedule.path_finder, count);
        const Monster& monster = world.monsters[world.ai_schedule.path_finder];
        const bool is_stale = world.ai_schedule.reshaped_tick > monster.planned_tick &&
                              world.ticks - monster.planned_tick >= route_life &&
                              (monster.lock != TargetLock::unlocked || monster.goal != none);
        if (!monster.is_alive() || !monster.is_awake || !monster.is_free() || monster.is_sliding ||
            !(monster.needs_path || is_stale) || monster.route.empty())
            continue;
        plan_path(world, world.ai_schedule.path_finder);
        break;
    }
}

FollowResult go_on(World& world, Index index) {
    Monster& monster = world.monsters[index];
    if (monster.route.empty()) {
        if (monster.resting_ticks > 0) return FollowResult::waiting;
        plan_path(world, index);
    }
    const FollowResult headway = follow_path(world, index);
    if (headway == FollowResult::lost) {
        monster.route.clear();
        monster.hindered_ticks = 0;
        monster.resting_ticks = ticks_at_a_loss;
    } else if (monster.route.empty() && monster.is_free()) {
        finish_path(world, index);
    }
    return headway;
}

void think(World& world, Index index, const AnimationStep& beat) {
    Monster& monster = world.monsters[index];
    const bool is_busy = monster.action == MonsterAction::waiting && monster.lock == TargetLock::locked;
    const FollowResult headway = is_busy || monster.is_sliding ? FollowResult::waiting : go_on(world, index);
    if (!monster.is_free() || !monster.is_awake) return;

    const bool has_moved = headway == FollowResult::made;
    monster.ticks_since_attack =
        std::min(monster.ticks_since_attack + (monster.is_berserk ? 3 : 1) + (has_moved ? 0 : 1), 1 << 20);
    if (!has_moved) monster.run_up = 0;
    if (!has_moved && monster.lock == TargetLock::locked)
        monster.facing = angle_of(monster.last_known.position - monster.spot.position);
    if (beat.is_new_frame && is_ready_to_attack(world, monster)) {
        if (try_attack(world, index)) return;
        if (is_busy) set_action(world, monster, MonsterAction::standing);
    }
    // It stops only at the end of a frame, or one that is jostled would never finish any, nor ever attack.
    const MonsterAction next = has_moved ? MonsterAction::moving : MonsterAction::standing;
    if (!is_busy && (has_moved || beat.is_new_frame) && monster.action != next) set_action(world, monster, next);
}

void teleport_out(World& world, Index index) {
    const Monster& monster = world.monsters[index];
    world.events.push_back({EventKind::teleported_out, none, monster.spot});
    world.corpses.push_back(
        {static_cast<const GameObject&>(monster), scale_of(type_of(world, monster)), teleport_fade_ticks});
    remove_monster(world, index);
}

void suffer(World& world, Index index) {
    const Monster& monster = world.monsters[index];
    if (is_tick_of_harm(world.ticks))
        apply_polygon_damage(world, Actor::monster(index), monster.spot.polygon, monster.is_grounded);
    if (is_under_media(world.level.polygons[monster.spot.polygon], world.medias, monster.spot.vertex()))
        apply_media_damage(world, Actor::monster(index), fixed_one);
}

void advance_monster(World& world, Index index) {
    Monster& monster = world.monsters[index];
    suffer(world, index);
    if (monster.lock != TargetLock::unlocked) track_target(world, monster);
    if (!is_resting_on_floor(world, monster)) apply_monster_physics(world, monster);
    monster.resting_ticks = std::max(monster.resting_ticks - 1, 0);

    // A body that is thrown or falling holds its pose.
    const MonsterType& type = type_of(world, monster);
    const bool is_falling = !monster.is_grounded && !is_airborne(type);
    const bool is_frozen =
        !monster.is_attacking() &&
        (is_falling || (monster.kick != FinePoint{} && !(is_airborne(type) && monster.is_dying())));
    const AnimationStep beat =
        is_frozen ? AnimationStep{} : animate(world, monster.animation, monster.spot, type.sounds.pitch);
    if (monster.is_dying()) {
        advance_dying(world, index, beat);
    } else if (monster.is_attacking()) {
        advance_attack(world, index, beat);
    } else if (monster.is_free()) {
        think(world, index, beat);
    } else if (monster.action == MonsterAction::teleporting_out) {
        if (beat.is_key) teleport_out(world, index);
    } else if (monster.action == MonsterAction::teleporting_in ? monster.animation.age >= teleport_fade_ticks
                                                               : beat.is_end) {
        set_action(world, monster, MonsterAction::standing);
        monster.route.clear();
    }
}

}  // namespace

void advance_monsters(World& world) {
    hand_out_turns(world);
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        if (world.monsters[i].exists() && world.monsters[i].is_awake) advance_monster(world, i);
    }
}

}  // namespace talus
