#include "GameWorld/MonsterAI/Attacks.h"

#include <algorithm>
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Combat/ProjectilePhysics.h"
#include "GameWorld/Combat/Projectiles.h"
#include "GameWorld/Monsters/Alerts.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

using enum MonsterFlag;

constexpr Angle steepest_aim = full_turn / 8;
/// For one that cannot fire behind itself.
constexpr Angle widest_turn = 3 * full_turn / 8;

/// `side` is 1, or -1 for the mirrored muzzle.
Shot shot_at_target(const World& world, Index monster, const MonsterAttack& attack, int side) {
    const Monster& attacker = world.monsters[monster];
    const Cylinder target = cylinder_of(world, attacker.target);
    const Angle facing = angle_of(target.base.position - attacker.spot.position);
    // From the middle of the body, since a low muzzle may be in the slope that it faces.
    const Fine middle = to_fine(type_of(world, attacker).height) / 2;
    const FineVector3 offset{rotated({to_fine(attack.muzzle_forward), side * to_fine(attack.muzzle_right)}, facing),
                             to_fine(attack.muzzle_up) - middle};
    const Spot muzzle = muzzle_at(world, attacker.spot.raised_by(middle), offset);
    const FineVector3 aim = target.base.raised_by(target.height * 3 / 4).vertex() - muzzle.vertex();
    return {attack.projectile,    Actor::monster(monster), attacker.target, muzzle,
            angle_of(aim.across), pitch_of(aim),           attack.error};
}

/// A shot that falls may meet a hill that the line of aim clears.
bool falls_into_a_slope(const World& world, const Shot& shot, const Cylinder& target) {
    using enum ProjectileFlag;
    const ProjectileType& type = world.physics.projectiles[shot.type];
    if (!world.has_slopes || !feels_gravity(type) || has(type, rebounds) || has(type, is_guided)) return false;
    const Trajectory path = predict_trajectory(world, projectile_for(world, shot));
    const Spot& end = path.spots.back();
    return path.end.struck == HitKind::floor && !world.level.polygons[end.polygon].floor.surface.is_level() &&
           length_of(end.position - target.base.position) > to_fine(std::max(type.blast_radius, 0)) + target.radius;
}

bool is_clear(const World& world, Index monster, const Shot& shot, bool minds_others) {
    const Monster& attacker = world.monsters[monster];
    const Cylinder target = cylinder_of(world, attacker.target);
    const Spot mark = target.base.raised_by(target.height * 3 / 4);
    const ProjectileType& type = world.physics.projectiles[shot.type];
    const bool drowns =
        is_under_media(world.level.polygons[shot.muzzle.polygon], world.medias, shot.muzzle.vertex()) &&
        !has(type, ProjectileFlag::ignores_liquids) && !has(type, ProjectileFlag::crosses_liquids);
    if (drowns || std::abs(shot.pitch) > vertical_arc(world, steepest_aim) ||
        !has_line_of_sight(world.level, shot.muzzle, mark, SightBlocker::walls))
        return false;
    const std::optional<ActorHit> first =
        minds_others
            ? first_actor_hit(world, shot.muzzle, mark.vertex(), to_fine(std::max(type.radius, 0)), shot.owner)
            : std::nullopt;
    return (!first || attitude_to(world, attacker, first->actor) == Attitude::hostile) &&
           !falls_into_a_slope(world, shot, target);
}

const MonsterAttack& attack_for(const MonsterType& type, MonsterAction action) {
    return action == MonsterAction::melee ? type.melee : type.ranged;
}

std::optional<MonsterAction> choose_attack(World& world, const Monster& attacker) {
    const MonsterType& type = type_of(world, attacker);
    const Fine distance = length_of(cylinder_of(world, attacker.target).base.position - attacker.spot.position);
    const auto reaches = [&](const MonsterAttack& attack) {
        return is_index_of(attack.projectile, world.physics.projectiles) && distance < to_fine(attack.range);
    };
    if (reaches(type.melee) &&
        !(reaches(type.ranged) && has(type, picks_attack_at_random) && world.random.up_to(1) == 0))
        return MonsterAction::melee;
    return reaches(type.ranged) ? std::optional(MonsterAction::ranged) : std::nullopt;
}

bool can_make(const World& world, Index monster, MonsterAction action) {
    const Monster& attacker = world.monsters[monster];
    const MonsterType& type = type_of(world, attacker);
    if (attacker.lock != TargetLock::locked || !is_solid(world, attacker.target)) return false;
    const Shot shot = shot_at_target(world, monster, attack_for(type, action), 1);
    // A saved game may be in mid-attack under other physics.
    if (!is_index_of(shot.type, world.physics.projectiles)) return false;
    return !(has(type, cannot_fire_behind) && std::abs(angle_delta(attacker.facing, shot.yaw)) > widest_turn) &&
           is_clear(world, monster, shot, action == MonsterAction::ranged);
}

int extra_shots(const World& world, const MonsterAttack& attack) {
    const int halved = world.difficulty < 2 ? attack.repetitions / 2 : attack.repetitions;
    return world.difficulty <= 2 && halved > 1 ? halved - 1 : halved;
}

void face_target(const World& world, Monster& attacker) {
    attacker.facing = angle_of(cylinder_of(world, attacker.target).base.position - attacker.spot.position);
}

void loose_shot(World& world, Index monster) {
    const Monster& attacker = world.monsters[monster];
    const MonsterType& type = type_of(world, attacker);
    const MonsterAttack& attack = attack_for(type, attacker.action);
    if (!attacker.target.exists()) return;
    // The target may have ducked behind a hill during the wind-up.
    const Shot shot = shot_at_target(world, monster, attack, 1);
    const Cylinder target = cylinder_of(world, attacker.target);
    const Spot mark = target.base.raised_by(target.height * 3 / 4);
    if (has_2d_line_of_sight(world.level, shot.muzzle, mark, SightBlocker::walls) &&
        !has_line_of_sight(world.level, shot.muzzle, mark, SightBlocker::walls))
        return;
    fire(world, shot);
    if (has(type, fires_symmetrically)) fire(world, shot_at_target(world, monster, attack, -1));
}

}  // namespace

bool is_ready_to_attack(const World& world, const Monster& monster) {
    static constexpr std::array quarters{12, 8, 4, 2, 1};
    const MonsterType& type = type_of(world, monster);
    return monster.ticks_since_attack >=
           type.ticks_between_attacks * (has(type, is_alien) ? quarters[world.difficulty] : 4) / 4;
}

bool try_attack(World& world, Index monster) {
    Monster& attacker = world.monsters[monster];
    if (attacker.lock != TargetLock::locked || has(type_of(world, attacker), cannot_attack)) return false;
    const std::optional<MonsterAction> action = choose_attack(world, attacker);
    if (!action || !can_make(world, monster, *action) || !set_action(world, attacker, *action)) return false;
    attacker.shots_left = extra_shots(world, attack_for(type_of(world, attacker), *action));
    // So a flinch puts off the next attack, except on the hardest difficulty.
    if (world.difficulty < difficulty_count - 1) attacker.ticks_since_attack = 0;
    face_target(world, attacker);
    alert_neighbours(world, monster);
    return true;
}

void advance_attack(World& world, Index monster, const AnimationStep& beat) {
    Monster& attacker = world.monsters[monster];
    if (beat.is_key) loose_shot(world, monster);
    if (!beat.is_end || !attacker.is_attacking()) return;
    if (attacker.shots_left > 0 && can_make(world, monster, attacker.action)) {
        --attacker.shots_left;
        face_target(world, attacker);
        return;
    }
    const bool keeps_its_place = attacker.shots_left <= 0 &&
                                 has(type_of(world, attacker), waits_with_a_clear_shot) &&
                                 attacker.lock == TargetLock::locked;
    set_action(world, attacker, keeps_its_place ? MonsterAction::waiting : MonsterAction::moving);
    attacker.ticks_since_attack = 0;
    attacker.needs_path = true;
}

}  // namespace talus
