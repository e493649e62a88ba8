#include "GameWorld/Monsters/Monsters.h"

#include "GameWorld/Aim.h"
#include "GameWorld/Collision/Sweep.h"
#include "GameWorld/Monsters/Attacks.h"
#include "GameWorld/Monsters/Bodily.h"
#include "GameWorld/Monsters/Errands.h"
#include "GameWorld/Monsters/Injury.h"
#include "GameWorld/Monsters/Kinds.h"
#include "GameWorld/Monsters/Senses.h"
#include "GameWorld/Monsters/Walking.h"
#include "GameWorld/World.h"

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
        world.rota.looker = next_in_turn(world.rota.looker, count);
        if (look_round(world, world.rota.looker)) break;
    }
    for (Index tried = 0; tried < count && world.ticks % ticks_between_plans == 0; ++tried) {
        world.rota.planner = next_in_turn(world.rota.planner, count);
        const Monster& monster = world.monsters[world.rota.planner];
        const bool is_stale = world.rota.reshaped_tick > monster.planned_tick &&
                              world.ticks - monster.planned_tick >= route_life &&
                              (monster.lock != Lock::unlocked || monster.goal != none);
        if (!monster.is_alive() || !monster.is_awake || !monster.is_free() || monster.is_sliding ||
            !(monster.needs_route || is_stale) || monster.route.empty())
            continue;
        plan_route(world, world.rota.planner);
        break;
    }
}

Headway go_on(World& world, Index index) {
    Monster& monster = world.monsters[index];
    if (monster.route.empty()) {
        if (monster.resting_ticks > 0) return Headway::waiting;
        plan_route(world, index);
    }
    const Headway headway = follow_route(world, index);
    if (headway == Headway::lost) {
        monster.route.clear();
        monster.hindered_ticks = 0;
        monster.resting_ticks = ticks_at_a_loss;
    } else if (monster.route.empty() && monster.is_free()) {
        finish_route(world, index);
    }
    return headway;
}

void go_about(World& world, Index index, const Beat& beat) {
    Monster& monster = world.monsters[index];
    const bool is_busy = monster.action == Activity::waiting && monster.lock == Lock::locked;
    const Headway headway = is_busy || monster.is_sliding ? Headway::waiting : go_on(world, index);
    if (!monster.is_free() || !monster.is_awake) return;

    const bool has_moved = headway == Headway::made;
    monster.ticks_since_attack =
        std::min(monster.ticks_since_attack + (monster.is_berserk ? 3 : 1) + (has_moved ? 0 : 1), 1 << 20);
    if (!has_moved) monster.run_up = 0;
    if (!has_moved && monster.lock == Lock::locked)
        monster.facing = angle_of(monster.last_known.position - monster.spot.position);
    if (beat.is_new_frame && is_ready_to_attack(world, monster)) {
        if (try_attack(world, index)) return;
        if (is_busy) take_action(world, monster, Activity::standing);
    }
    // It stops only at the end of a frame, or one that is jostled would never finish any, nor ever attack.
    const Activity next = has_moved ? Activity::moving : Activity::standing;
    if (!is_busy && (has_moved || beat.is_new_frame) && monster.action != next) take_action(world, monster, next);
}

void teleport_out(World& world, Index index) {
    const Monster& monster = world.monsters[index];
    world.events.push_back({EventKind::teleported_out, none, monster.spot});
    world.corpses.push_back({static_cast<const Thing&>(monster), scale_of(type_of(world, monster)), fold_ticks});
    remove_monster(world, index);
}

void suffer(World& world, Index index) {
    const Monster& monster = world.monsters[index];
    if (is_tick_of_harm(world.ticks))
        suffer_in_polygon(world, Actor::monster(index), monster.spot.polygon, monster.is_grounded);
    if (is_under_liquid(world.level.polygons[monster.spot.polygon], world.liquids, monster.spot.vertex()))
        suffer_in_liquid(world, Actor::monster(index), fixed_one);
}

void advance_monster(World& world, Index index) {
    Monster& monster = world.monsters[index];
    suffer(world, index);
    if (monster.lock != Lock::unlocked) track_target(world, monster);
    if (!stands_firm(world, monster)) obey_physics(world, monster);
    monster.resting_ticks = std::max(monster.resting_ticks - 1, 0);

    // A body that is thrown or falling holds its pose.
    const MonsterType& type = type_of(world, monster);
    const bool is_falling = !monster.is_grounded && !is_airborne(type);
    const bool is_frozen =
        !monster.is_attacking() &&
        (is_falling || (monster.kick != FinePoint{} && !(is_airborne(type) && monster.is_dying())));
    const Beat beat = is_frozen ? Beat{} : animate(world, monster.animation, monster.spot, type.sounds.pitch);
    if (monster.is_dying()) {
        advance_dying(world, index, beat);
    } else if (monster.is_attacking()) {
        advance_attack(world, index, beat);
    } else if (monster.is_free()) {
        go_about(world, index, beat);
    } else if (monster.action == Activity::teleporting_out) {
        if (beat.is_key) teleport_out(world, index);
    } else if (monster.action == Activity::teleporting_in ? monster.animation.age >= fold_ticks : beat.is_end) {
        take_action(world, monster, Activity::standing);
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
