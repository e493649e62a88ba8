#include "bot/Combat.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <utility>

#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Combat/ProjectilePhysics.h"
#include "GameWorld/Inventory/WeaponTypes.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Weapons/Weapons.h"
#include "bot/Controls.h"

namespace talus::bot {
namespace {

constexpr int reaction_ticks = 8;
constexpr int retarget_ticks = 4;
constexpr Angle half_view = full_turn / 8;
constexpr Angle max_aim_error = 2;
constexpr Fine max_target_distance = wu(12);
constexpr int max_ticks_without_damage = 5 * ticks_per_second;
constexpr int ignore_ticks = 6 * ticks_per_second;

Spot eye_of(const World& world) {
    const Player& player = world.players[0];
    return {player.polygon, player.position, player.eye()};
}

/// Whether an explosive shot would hit `enemy` or burst near it, at a safe distance from the player.
bool is_worth_a_blast(const World& world, int trigger, const Cylinder& enemy) {
    const Shot shot = shot_of(world, 0, trigger);
    const Fine radius = to_fine(world.physics.projectiles[shot.type].blast_radius);
    const std::vector<Spot> path = predict_trajectory(world, projectile_for(world, shot)).spots;
    const auto is_within = [&](Fine reach, const Spot& spot) {
        return length_of(spot.vertex() - enemy.middle().vertex()) < reach;
    };
    const bool hits = is_within(radius, path.back()) ||
                      std::ranges::any_of(path, [&](const Spot& spot) { return is_within(enemy.radius, spot); });
    return hits && length_of(path.back().vertex() - eye_of(world).vertex()) > radius + wu(1) &&
           length_of(enemy.base.position - world.players[0].position) > radius + enemy.radius + wu(1);
}

bool is_safe_step(const World& world, FinePoint stride) {
    const Waypoint here = player_waypoint(world);
    if (!is_safe_walk(world, here, here.position + stride)) return false;
    const Index polygon = trace_walk(world, here, here.position + stride, MoverTiming::now).polygon;
    const Polygon& there = world.level.polygons[polygon];
    const bool is_machine = there.type == PolygonType::platform || there.ceiling.is_animated;
    return polygon == here.polygon || (!is_machine && traction_at(world, polygon) >= fixed_one / 2);
}

}  // namespace

bool is_enemy(const World& world, const Monster& monster) {
    return monster.is_alive() && !has(type_of(world, monster), MonsterFlag::cannot_attack) &&
           attitude_to(world, monster, Actor::player(0)) == Attitude::hostile;
}

std::optional<FineVertex> aim_point(const World& world, const Spot& eye, Index monster) {
    const Cylinder body = cylinder_of(world, Actor::monster(monster));
    if (!has_2d_line_of_sight(world.level, eye, body.base, SightBlocker::opaque)) return std::nullopt;
    for (const int tenths : {5, 9}) {
        const FineVertex mark = body.base.raised_by(body.height * tenths / 10).vertex();
        if (std::abs(pitch_of(mark - eye.vertex())) * fine_step <= world.pitch_limit &&
            sweep(world.level, world.medias, eye.polygon, eye.raised_by(-wu(0.05)).vertex(), mark,
                  {.is_always_exact = true})
                    .surface == HitKind::nothing)
            return mark;
    }
    return std::nullopt;
}

void Combat::choose_target(const World& world) {
    const Player& player = world.players[0];
    std::erase_if(ignored_, [&](const IgnoredEnemy& ignored) { return ignored.until <= world.ticks; });
    const Index old = std::exchange(target_, none);
    Fine nearest = max_target_distance;
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        const Monster& monster = world.monsters[i];
        if (!is_enemy(world, monster) || monster.is_hidden) continue;
        const FineVector3 toward = monster.spot.vertex() - player.spot().vertex();
        const Fine distance = length_of(toward);
        // The current target is kept unless another is a third nearer.
        const Fine rank = i == old ? distance * 2 / 3 : distance;
        const bool is_noticed =
            i == old || monster.target.is_player() ||
            std::abs(angle_delta(to_whole_angle(player.yaw), angle_of(toward.across))) < half_view;
        const bool is_ignored =
            distance > wu(1.5) &&
            std::ranges::any_of(ignored_, [&](const IgnoredEnemy& ignored) { return ignored.id == monster.id; });
        if (rank >= nearest || !is_noticed || is_ignored) continue;
        const FireMode* const mode = best_fire_mode(world, type_of(world, monster), distance);
        const std::optional<FineVertex> mark = mode != nullptr ? aim_point(world, eye_of(world), i) : std::nullopt;
        if (!mark) continue;
        nearest = rank;
        target_ = i;
        mode_ = mode;
        aim_height_ = mark->z - monster.spot.z;
    }
    if (target_ == none || target_ == old) return;
    last_position_ = world.monsters[target_].spot.position;
    last_health_ = world.monsters[target_].health;
    velocity_ = {};
    ticks_on_target_ = 0;
}

bool Combat::update_target(const World& world, Random& random) {
    if (world.ticks % retarget_ticks == 0 || (target_ != none && !world.monsters[target_].is_alive()))
        choose_target(world);
    if (target_ == none) return false;

    const Monster& enemy = world.monsters[target_];
    velocity_ = scaled(velocity_, 3, 4) + scaled(enemy.spot.position - last_position_, 1, 4);
    last_position_ = enemy.spot.position;
    if (ticks_on_target_++ % (ticks_per_second / 2) == 0) {
        yaw_error_ = static_cast<Angle>(random.up_to(2 * max_aim_error)) - max_aim_error;
        pitch_error_ = static_cast<Angle>(random.up_to(2 * max_aim_error)) - max_aim_error;
    }
    ticks_without_damage_ =
        enemy.health < std::exchange(last_health_, enemy.health) ? 0 : ticks_without_damage_ + 1;
    if (ticks_without_damage_ < max_ticks_without_damage) return true;
    ignored_.push_back({enemy.id, world.ticks + ignore_ticks});
    ticks_without_damage_ = 0;
    target_ = none;
    return false;
}

Fine Combat::distance(const World& world) const {
    return length_of(world.monsters[target_].spot.position - world.players[0].position);
}

void Combat::shoot(const World& world, PlayerInput& input) {
    assert(target_ != none);
    const PlayerWeapons& arsenal = world.players[0].arsenal;
    Cylinder enemy = cylinder_of(world, Actor::monster(target_));
    const ProjectileType& shot = projectile_of(world, *mode_);
    const Fine range = std::max(distance(world), wu(0.1));
    enemy.base.position = enemy.base.position + scaled(velocity_, range, to_fine(std::max(shot.speed, 64)));
    // Input takes effect a tick later, so aim from where the player will be by then.
    const FineVector3 toward =
        FineVertex{enemy.base.position - world.players[0].travelled, enemy.base.z + aim_height_} -
        eye_of(world).vertex();
    const Angle off_across = turn_to(world, angle_of(toward.across) + yaw_error_, input);
    const Angle off_up = look_to(world, pitch_of(toward) + pitch_error_, input);
    if (!switch_to_weapon(world, mode_->weapon, input) || ticks_on_target_ < reaction_ticks) return;
    if (off_across > angle_of({range, enemy.radius}) + 2 || off_up > angle_of({range, enemy.height / 2}) + 2)
        return;

    const WeaponType& weapon = world.physics.weapons[mode_->weapon];
    for (const FireMode& mode : fire_modes) {
        if (mode.weapon != mode_->weapon || mode.priority == 0 || !can_fire(world, mode)) continue;
        const bool explodes = projectile_of(world, mode).blast_radius > 0;
        if (explodes && (arsenal.triggers[mode.trigger].phase != WeaponPhase::idle ||
                         !is_worth_a_blast(world, mode.trigger, enemy)))
            continue;
        input.hold(mode.trigger == 0 ? ActionFlag::fire : ActionFlag::fire2);
        if (is_paired(weapon)) input.hold(ActionFlag::fire2);
    }
}

void Combat::dodge(const World& world, Random& random, PlayerInput& input) {
    assert(target_ != none);
    const Player& player = world.players[0];
    if (--ticks_to_side_ <= 0) {
        side_ = -side_;
        ticks_to_side_ = 20 + static_cast<int>(random.up_to(30));
    }
    if (ticks_on_target_ % 3 == 1) {
        const Fine range = distance(world);
        const Fine too_near = wu(std::min(mode_->nearest + 3, mode_->farthest / 2));
        const Fine too_far = wu(std::min(mode_->nearest + 6, mode_->farthest * 0.8));
        // Directions to try, best first, in eighths of a turn from the enemy.
        const std::array<int, 4> directions = range < too_near  ? std::array{3, 4, -3, 2}
                                              : range > too_far ? std::array{1, 0, -1, 2}
                                                                : std::array{2, -2, 3, 1};
        const Angle toward = angle_of(world.monsters[target_].spot.position - player.position);
        stride_ = {};
        for (const int eighths : directions) {
            const FinePoint stride =
                from_polar((toward + side_ * eighths * full_turn / 8) & (full_turn - 1), wu(0.9));
            if (!is_safe_step(world, stride)) continue;
            stride_ = stride;
            if (eighths < 0) ticks_to_side_ = 0;
            break;
        }
    }
    drive(world, scaled(stride_, 1, 10), input);
}

}  // namespace talus::bot
