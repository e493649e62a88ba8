// Choosing, aiming and repeating monster attacks.
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Combat/ProjectilePhysics.h"
#include "GameWorld/Combat/Projectiles.h"
#include "GameWorld/MonsterAI/Think.h"
#include "GameWorld/Monsters/Targeting.h"

namespace talus {
namespace {

using enum MonsterFlag;

constexpr Angle max_aim_pitch = full_turn / 8;
/// The limit for a monster that cannot fire behind itself.
constexpr Angle max_aim_turn = 3 * full_turn / 8;

/// `side` is 1, or -1 for the mirrored muzzle.
Shot shot_at_target(const World& world, Index monster, const MonsterAttack& attack, int side) {
    const Monster& attacker = world.monsters[monster];
    const Cylinder target = cylinder_of(world, attacker.target);
    const Angle facing = angle_of(target.base.position - attacker.spot.position);
    // The muzzle is traced from the body's middle, since a low muzzle may be inside a slope.
    const Fine middle = to_fine(type_of(world, attacker).height) / 2;
    const FineVector3 offset{rotated({to_fine(attack.muzzle_forward), side * to_fine(attack.muzzle_right)}, facing),
                             to_fine(attack.muzzle_up) - middle};
    const Spot muzzle = muzzle_at(world, attacker.spot.raised_by(middle), offset);
    const FineVector3 aim = target.upper_body().vertex() - muzzle.vertex();
    return {attack.projectile,    Actor::monster(monster), attacker.target, muzzle,
            angle_of(aim.across), pitch_of(aim),           attack.error};
}

/// A projectile that falls may hit a hill that the line of aim clears.
bool falls_into_a_slope(const World& world, const Shot& shot, const Cylinder& target) {
    using enum ProjectileFlag;
    const ProjectileType& type = world.physics.projectiles[shot.type];
    if (!world.has_slopes || !feels_gravity(type) || has(type, rebounds) || has(type, is_guided)) return false;
    const Trajectory path = predict_trajectory(world, projectile_for(world, shot));
    const Spot& end = path.spots.back();
    return path.end.hit == HitKind::floor && !world.level.polygons[end.polygon].floor.surface.is_level() &&
           length_of(end.position - target.base.position) > to_fine(std::max(type.blast_radius, 0)) + target.radius;
}

bool has_clear_shot(const World& world, Index monster, const Shot& shot, bool avoids_friends) {
    const Monster& attacker = world.monsters[monster];
    const Cylinder target = cylinder_of(world, attacker.target);
    const ProjectileType& type = world.physics.projectiles[shot.type];
    const bool is_doused = is_submerged(world, shot.muzzle) && !has(type, ProjectileFlag::ignores_media) &&
                           !has(type, ProjectileFlag::crosses_media);
    if (is_doused || std::abs(shot.pitch) > vertical_arc(world, max_aim_pitch) ||
        !has_line_of_sight(world.level, shot.muzzle, target.upper_body(), SightBlocker::walls))
        return false;
    const std::optional<ActorHit> first = avoids_friends
                                              ? first_actor_hit(world, shot.muzzle, target.upper_body().vertex(),
                                                                to_fine(std::max(type.radius, 0)), shot.owner)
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

bool can_use_attack(const World& world, Index monster, MonsterAction action) {
    const Monster& attacker = world.monsters[monster];
    const MonsterType& type = type_of(world, attacker);
    if (attacker.lock != TargetLock::locked || !is_solid(world, attacker.target)) return false;
    const Shot shot = shot_at_target(world, monster, attack_for(type, action), 1);
    // A game saved in mid-attack may be loaded with physics that lack the attack.
    if (!is_index_of(shot.type, world.physics.projectiles)) return false;
    return !(has(type, cannot_fire_behind) && std::abs(angle_delta(attacker.facing, shot.yaw)) > max_aim_turn) &&
           has_clear_shot(world, monster, shot, action == MonsterAction::ranged);
}

int extra_shots(const World& world, const MonsterAttack& attack) {
    const int halved = world.difficulty < 2 ? attack.repetitions / 2 : attack.repetitions;
    return world.difficulty <= 2 && halved > 1 ? halved - 1 : halved;
}

void face_target(const World& world, Monster& attacker) {
    attacker.facing = angle_of(cylinder_of(world, attacker.target).base.position - attacker.spot.position);
}

void fire_attack(World& world, Index monster) {
    const Monster& attacker = world.monsters[monster];
    const MonsterType& type = type_of(world, attacker);
    const MonsterAttack& attack = attack_for(type, attacker.action);
    if (!attacker.target.exists()) return;
    // The target may have ducked behind a hill during the wind-up.
    const Shot shot = shot_at_target(world, monster, attack, 1);
    const Spot aim_point = cylinder_of(world, attacker.target).upper_body();
    if (has_2d_line_of_sight(world.level, shot.muzzle, aim_point, SightBlocker::walls) &&
        !has_line_of_sight(world.level, shot.muzzle, aim_point, SightBlocker::walls))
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
    if (!action || !can_use_attack(world, monster, *action) || !set_action(world, attacker, *action)) return false;
    attacker.shots_left = extra_shots(world, attack_for(type_of(world, attacker), *action));
    // Resetting the timer now makes a flinch delay the next attack, except on the hardest difficulty.
    if (world.difficulty < difficulty_count - 1) attacker.ticks_since_attack = 0;
    face_target(world, attacker);
    alert_neighbours(world, monster);
    return true;
}

void advance_attack(World& world, Index monster, const AnimationStep& step) {
    Monster& attacker = world.monsters[monster];
    if (step.is_key_frame) fire_attack(world, monster);
    if (!step.is_end || !attacker.is_attacking()) return;
    if (attacker.shots_left > 0 && can_use_attack(world, monster, attacker.action)) {
        --attacker.shots_left;
        face_target(world, attacker);
        return;
    }
    const bool holds_position = attacker.shots_left <= 0 &&
                                has(type_of(world, attacker), waits_with_a_clear_shot) &&
                                attacker.lock == TargetLock::locked;
    set_action(world, attacker, holds_position ? MonsterAction::waiting : MonsterAction::moving);
    attacker.ticks_since_attack = 0;
    attacker.needs_path = true;
}

}  // namespace talus
