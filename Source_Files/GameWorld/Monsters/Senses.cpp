#include "GameWorld/Monsters/Senses.h"

#include <algorithm>
#include <utility>
#include "GameWorld/Aim.h"
#include "GameWorld/Collision/Sight.h"
#include "GameWorld/Monsters/Alarm.h"
#include "GameWorld/Monsters/Births.h"
#include "GameWorld/Monsters/Kinds.h"
#include "GameWorld/ShortList.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

using enum MonsterFlag;

/// Of the enemies in range, only this many of the nearest are looked for.
constexpr int most_candidates = 12;

bool is_invisible_actor(const World& world, Actor actor) {
    return actor.is_player() ? world.players[actor.index].has(PowerUp::invisibility)
                             : has(type_of(world, world.monsters[actor.index]), is_invisible);
}

Fine distance_to(const World& world, const Monster& monster, Actor other) {
    return length_of(spot_of(world, other).position - monster.spot.position);
}

void note_place(const World& world, Monster& monster) {
    const Spot spot = spot_of(world, monster.target);
    monster.last_known = {spot.polygon, spot.position};
    monster.target_polygon = spot.polygon;
}

struct Candidate {
    Fine distance = 0;
    Actor actor;
};

void add_in_order(ShortList<Candidate>& candidates, const Candidate& added) {
    const auto is_farther = [&](const Candidate& other) { return other.distance > added.distance; };
    candidates.insert(std::find_if(candidates.begin(), candidates.end(), is_farther), added);
}

/// The nearest first, and of equals the lowest in number. One that is asleep notices none.
ShortList<Candidate> nearest_hostile_monsters(const World& world, Index monster) {
    const Monster& seeker = world.monsters[monster];
    ShortList<Candidate> nearest;
    if (!seeker.is_awake) return nearest;
    const std::uint32_t enemies = enemy_classes(world, type_of(world, seeker));
    Index index = none;
    for (const Monster& other : world.monsters) {
        const Actor actor = Actor::monster(++index);
        if (!other.exists() || !has_cause_to_fight(seeker, enemies, actor, type_of(world, other).own_class) ||
            index == monster || !other.is_awake || !is_solid(world, actor))
            continue;
        const FinePoint way = other.spot.position - seeker.spot.position;
        if (count_of(nearest) == most_candidates) {
            if (is_longer_than(way, nearest.back().distance - 1)) continue;
            nearest.pop_back();
        }
        add_in_order(nearest, {length_of(way), actor});
    }
    return nearest;
}

}  // namespace

bool can_see(const World& world, const Monster& monster, Actor other, bool all_round) {
    const MonsterType& type = type_of(world, monster);
    const Cylinder body = cylinder_of(world, other);
    const Offset way = body.base.vertex() - monster.spot.vertex();
    if (is_longer_than(way.across,
                       to_fine(is_invisible_actor(world, other) ? type.dark_sight_range : type.sight_range)))
        return false;
    if (!all_round && (std::abs(turn_between(monster.facing, angle_of(way.across))) > type.half_view_across ||
                       std::abs(pitch_of(way)) > vertical_arc(world, type.half_view_up)))
        return false;
    return is_in_view(world.level, monster.spot.raised_by(to_fine(type.height) * 3 / 4),
                      body.base.raised_by(body.height * 3 / 4), Barrier::opaque);
}

Actor find_enemy(const World& world, Index monster, bool all_round) {
    const Monster& seeker = world.monsters[monster];
    ShortList<Candidate> candidates = nearest_hostile_monsters(world, monster);
    for (Index i = 0; i < count_of(world.players); ++i) {
        const Actor player = Actor::player(i);
        if (is_solid(world, player) && attitude_to(world, seeker, player) == Attitude::hostile)
            add_in_order(candidates, {distance_to(world, seeker, player), player});
    }

    const bool needs_sight = !seeker.is_awake || !has(type_of(world, seeker), needs_no_sight);
    for (const Candidate& candidate : candidates) {
        if (!needs_sight || can_see(world, seeker, candidate.actor, all_round)) return candidate.actor;
    }
    return {};
}

void lock_on(World& world, Index monster, Actor target) {
    if (monster_type_of(world, target) == none || target == Actor::monster(monster) || !is_solid(world, target))
        return;
    wake(world, monster);
    Monster& hunter = world.monsters[monster];
    if (!hunter.is_awake || (hunter.lock == Lock::locked && hunter.target == target)) return;

    const MonsterType& type = type_of(world, hunter);
    if (hunter.target != target && !has(type, cries_on_waking)) {
        const bool is_a_friend =
            attitude_to(world, hunter, target) == Attitude::friendly || (target.is_player() && is_civilian(type));
        cry(world, hunter, is_a_friend ? type.sounds.woken_by_friend : type.sounds.waking);
    }
    hunter.lock = Lock::locked;
    hunter.target = target;
    hunter.unseen_changes = 0;
    hunter.needs_route = true;
    note_place(world, hunter);
}

void consider_target(World& world, Index monster, Actor target) {
    const Monster& hunter = world.monsters[monster];
    if (monster_type_of(world, target) == none) return;
    if (hunter.lock != Lock::locked ||
        distance_to(world, hunter, target) < distance_to(world, hunter, hunter.target))
        lock_on(world, monster, target);
}

void unlock(Monster& monster) {
    monster.lock = Lock::unlocked;
    monster.target = {};
    monster.needs_route = true;
}

void track_target(World& world, Monster& hunter) {
    const MonsterType& type = type_of(world, hunter);
    const Actor target = hunter.target;
    if (!(target.is_player() ? world.players[target.index].is_alive() : world.monsters[target.index].is_alive())) {
        if (hunter.lock == Lock::locked)
            cry(world, hunter, hunter.is_attacking() ? type.sounds.kill : type.sounds.all_clear);
        unlock(hunter);
        return;
    }
    const Index polygon = spot_of(world, target).polygon;
    if (std::exchange(hunter.target_polygon, polygon) != polygon && hunter.lock != Lock::lost) {
        hunter.needs_route = true;
        if (can_see(world, hunter, target, true)) {
            hunter.lock = Lock::locked;
            hunter.unseen_changes = 0;
        } else {
            hunter.lock = hunter.unseen_changes++ >= type.persistence ? Lock::lost : Lock::losing;
        }
        // For a few polygons it guesses rightly.
        if (hunter.lock == Lock::losing) note_place(world, hunter);
    }
    if (hunter.lock == Lock::locked) note_place(world, hunter);
}

bool look_round(World& world, Index monster) {
    const Monster& looker = world.monsters[monster];
    if (!looker.is_alive() || looker.is_blind || looker.lock == Lock::locked) return false;
    const bool was_asleep = !looker.is_awake;
    Actor found = find_enemy(world, monster, false);
    if (looker.lock != Lock::unlocked && can_see(world, looker, looker.target, false)) found = looker.target;
    lock_on(world, monster, found);
    if (was_asleep && looker.lock == Lock::locked) call_for_help(world, monster);
    return true;
}

}  // namespace talus
