#include "GameWorld/Monsters/Targeting.h"

#include <utility>

#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/State/SmallVector.h"

namespace talus {
namespace {

using enum MonsterFlag;

/// Only this many of the nearest hostile monsters get a line of sight test.
constexpr int max_candidates = 12;

bool is_invisible_actor(const World& world, Actor actor) {
    return actor.is_player() ? world.players[actor.index].has(PowerUp::invisibility)
                             : has(type_of(world, world.monsters[actor.index]), is_invisible);
}

Fine distance_to(const World& world, const Monster& monster, Actor other) {
    return length_of(spot_of(world, other).position - monster.spot.position);
}

void remember_target_position(const World& world, Monster& monster) {
    const Spot spot = spot_of(world, monster.target);
    monster.last_known = {spot.polygon, spot.position};
    monster.target_polygon = spot.polygon;
}

struct Candidate {
    Fine distance = 0;
    Actor actor;
};

void add_in_order(SmallVector<Candidate>& candidates, const Candidate& added) {
    const auto is_farther = [&](const Candidate& other) { return other.distance > added.distance; };
    candidates.insert(std::ranges::find_if(candidates, is_farther), added);
}

/// Sorted by distance, and then by slot. Empty for an inactive monster.
SmallVector<Candidate> nearest_hostile_monsters(const World& world, Index monster) {
    const Monster& seeker = world.monsters[monster];
    SmallVector<Candidate> nearest;
    if (!seeker.is_awake) return nearest;
    const std::uint32_t enemies = enemy_classes(world, type_of(world, seeker));
    Index index = none;
    for (const Monster& other : world.monsters) {
        const Actor actor = Actor::monster(++index);
        if (!other.exists() || !is_enemy(seeker, enemies, actor, type_of(world, other).monster_class) ||
            index == monster || !other.is_awake || !is_solid(world, actor))
            continue;
        const FinePoint offset = other.spot.position - seeker.spot.position;
        if (count_of(nearest) == max_candidates) {
            if (is_longer_than(offset, nearest.back().distance - 1)) continue;
            nearest.pop_back();
        }
        add_in_order(nearest, {length_of(offset), actor});
    }
    return nearest;
}

}  // namespace

bool can_see(const World& world, const Monster& monster, Actor other, bool all_round) {
    const MonsterType& type = type_of(world, monster);
    const Cylinder body = cylinder_of(world, other);
    const FineVector3 offset = body.base.vertex() - monster.spot.vertex();
    if (is_longer_than(offset.across,
                       to_fine(is_invisible_actor(world, other) ? type.dark_visual_range : type.visual_range)))
        return false;
    if (!all_round && (std::abs(angle_delta(monster.facing, angle_of(offset.across))) > type.half_visual_arc ||
                       std::abs(pitch_of(offset)) > vertical_arc(world, type.half_vertical_visual_arc)))
        return false;
    return has_line_of_sight(world.level, monster.spot.raised_by(to_fine(type.height) * 3 / 4), body.upper_body(),
                             SightBlocker::opaque);
}

Actor find_enemy(const World& world, Index monster, bool all_round) {
    const Monster& seeker = world.monsters[monster];
    SmallVector<Candidate> candidates = nearest_hostile_monsters(world, monster);
    for (Index i = 0; i < count_of(world.players); ++i) {
        const Actor player = Actor::player(i);
        if (is_solid(world, player) && attitude_to(world, seeker, player) == Attitude::hostile)
            add_in_order(candidates, {distance_to(world, seeker, player), player});
    }

    const bool needs_sight = !seeker.is_awake || !has(type_of(world, seeker), is_omniscient);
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
    if (!hunter.is_awake || (hunter.lock == TargetLock::locked && hunter.target == target)) return;

    const MonsterType& type = type_of(world, hunter);
    if (hunter.target != target && !has(type, has_activation_sound)) {
        const bool is_a_friend =
            attitude_to(world, hunter, target) == Attitude::friendly || (target.is_player() && is_civilian(type));
        play_monster_sound(world, hunter, is_a_friend ? type.sounds.friendly_activation : type.sounds.waking);
    }
    hunter.lock = TargetLock::locked;
    hunter.target = target;
    hunter.polygons_unseen = 0;
    hunter.needs_path = true;
    remember_target_position(world, hunter);
}

void consider_target(World& world, Index monster, Actor target) {
    const Monster& hunter = world.monsters[monster];
    if (monster_type_of(world, target) == none) return;
    if (hunter.lock != TargetLock::locked ||
        distance_to(world, hunter, target) < distance_to(world, hunter, hunter.target))
        lock_on(world, monster, target);
}

void unlock(Monster& monster) {
    monster.lock = TargetLock::unlocked;
    monster.target = {};
    monster.needs_path = true;
}

void track_target(World& world, Monster& hunter) {
    const MonsterType& type = type_of(world, hunter);
    const Actor target = hunter.target;
    assert(target.is_player() || target.is_monster());
    if (!(target.is_player() ? world.players[target.index].is_alive() : world.monsters[target.index].is_alive())) {
        if (hunter.lock == TargetLock::locked)
            play_monster_sound(world, hunter, hunter.is_attacking() ? type.sounds.kill : type.sounds.all_clear);
        unlock(hunter);
        return;
    }
    const Index polygon = spot_of(world, target).polygon;
    if (std::exchange(hunter.target_polygon, polygon) != polygon && hunter.lock != TargetLock::lost) {
        hunter.needs_path = true;
        if (can_see(world, hunter, target, true)) {
            hunter.lock = TargetLock::locked;
            hunter.polygons_unseen = 0;
        } else {
            hunter.lock = hunter.polygons_unseen++ >= type.intelligence ? TargetLock::lost : TargetLock::losing;
        }
        // While losing its lock, a monster still knows where its target is.
        if (hunter.lock == TargetLock::losing) remember_target_position(world, hunter);
    }
    if (hunter.lock == TargetLock::locked) remember_target_position(world, hunter);
}

bool look_for_target(World& world, Index monster) {
    const Monster& looker = world.monsters[monster];
    if (!looker.is_alive() || looker.is_blind || looker.lock == TargetLock::locked) return false;
    const bool was_asleep = !looker.is_awake;
    Actor found = find_enemy(world, monster, false);
    if (looker.lock != TargetLock::unlocked && can_see(world, looker, looker.target, false)) found = looker.target;
    lock_on(world, monster, found);
    if (was_asleep && looker.lock == TargetLock::locked) alert_neighbours(world, monster);
    return true;
}

}  // namespace talus
