#include "bot/StepRunner.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Combat/ProjectilePhysics.h"
#include "GameWorld/Weapons/Weapons.h"
#include "bot/Controls.h"
#include "bot/FireModes.h"

namespace talus::bot {
namespace {

constexpr int max_move_ticks = 15 * ticks_per_second;
constexpr int max_wait_ticks = 90 * ticks_per_second;

/// The polygons that contain the step's point, narrowed by its `z=` or `polygon=`.
std::vector<Index> polygons_for(const World& world, const RouteStep& step) {
    std::vector<Index> found;
    for (Index i = 0; i < count_of(world.level.polygons); ++i) {
        if ((step.polygon == none || step.polygon == i) &&
            contains(world.level.polygons[i].corners, to_units(step.at)))
            found.push_back(i);
    }
    if (!step.z) return found;
    const auto off = [&](Index polygon) { return std::abs(floor_at(world, {polygon, step.at}) - *step.z); };
    Fine least = wu(4 * world_limit);
    for (const Index polygon : found) least = std::min(least, off(polygon));
    std::erase_if(found, [&](Index polygon) { return off(polygon) > least + wu(0.1); });
    return found;
}

std::optional<Usable> usable_for(const World& world, const RouteStep& step) {
    std::optional<Usable> nearest;
    Fine least = step.within.value_or(wu(1.5));
    for (const Usable& usable : usables_of(world)) {
        const Fine rise = step.z ? floor_at(world, {usable.polygon, usable.position}) - *step.z : 0;
        const Fine distance = length_of(FineVector3{usable.position - step.at, rise});
        if (distance > least || (step.polygon != none && step.polygon != usable.polygon)) continue;
        least = distance;
        nearest = usable;
    }
    return nearest;
}

/// The pitch at which the weapon in hand lands nearest to `mark`, allowing for projectiles that fall or roll.
Angle pitch_for(const World& world, int trigger, const FineVertex& mark) {
    Shot shot = shot_of(world, 0, trigger);
    shot.yaw = angle_of(mark.place - world.players[0].position);
    const Angle direct = pitch_of(mark - shot.muzzle.vertex());
    if (!has(world.physics.projectiles[shot.type], ProjectileFlag::falls)) return direct;
    std::pair<Fine, Angle> best{wu(4 * world_limit), direct};
    for (shot.pitch = -to_whole_angle(world.pitch_limit); shot.pitch <= to_whole_angle(world.pitch_limit);
         ++shot.pitch) {
        const Spot burst = predict_trajectory(world, projectile_for(world, shot)).spots.back();
        best = std::min(best,
                        {length_of(burst.vertex() - mark) + std::abs(shot.pitch - direct) * wu(0.005), shot.pitch});
    }
    return best.second;
}

}  // namespace

AllowedActions StepRunner::allowed_actions(const World& world) const {
    const StepKind kind = step_->kind;
    if (awaits_response()) return AllowedActions::nothing;
    if (kind == StepKind::stand && has_arrived_) return AllowedActions::nothing;
    if (kind == StepKind::go || kind == StepKind::stand || kind == StepKind::use || kind == StepKind::clear)
        return AllowedActions::anything;
    const bool is_at_a_door = kind == StepKind::hurry && length_of(world.players[0].travelled) < wu(0.01);
    return (kind == StepKind::hurry && !is_at_a_door) || kind == StepKind::wait || kind == StepKind::ride
               ? AllowedActions::shooting
               : AllowedActions::nothing;
}

TaskStatus StepRunner::walk(const World& world, NavGrid& grid, bool is_aiming, Random& random, PlayerInput& input) {
    const Player& player = world.players[0];
    if (polygons_.empty()) return {false, "there is no floor there", true};
    if (!has_arrived_) {
        TaskStatus status =
            follower_.advance(world, grid, goal_at(world, step_->at, step_->within.value_or(wu(0.4)), polygons_),
                              is_aiming, random, input);
        if (!status.is_done || step_->kind != StepKind::stand) return status;
        has_arrived_ = true;
        ticks_ = 1;
    }
    const PolygonType type = world.level.polygons[polygons_.front()].type;
    const bool teleports = type == PolygonType::teleporter || type == PolygonType::exit;
    // A point beside a wall cannot be reached exactly, so the tolerance grows after a second.
    const bool is_there = length_of(step_->at - player.position) < wu(ticks_ < ticks_per_second ? 0.12 : 0.4);
    release(ActionFlag::run, input);
    if (!is_there || player.polygon != polygons_.front()) {
        approach(world, step_->at, input);
    } else if (player.stance != Stance::firm && length_of(player.travelled) > wu(0.01)) {
        drive(world, {}, input);
    }
    if (ticks_ > max_move_ticks)
        return {false, player.is_still && teleports ? "it stands there, and is sent nowhere"
                                                    : "it cannot stand still there"};
    return {is_there && player.is_still && !teleports};
}

TaskStatus StepRunner::use(const World& world, NavGrid& grid, bool is_aiming, Random& random, PlayerInput& input) {
    if (!use_task_) {
        const std::optional<Usable> usable = usable_for(world, *step_);
        if (!usable) return {false, "there is no panel or door near there", true};
        use_task_.emplace(*usable, std::nullopt);
    }
    return use_task_->advance(world, grid, is_aiming, random, input);
}

TaskStatus StepRunner::run(const World& world, PlayerInput& input) const {
    const Player& player = world.players[0];
    const FinePoint left = step_->at - player.position;
    const bool is_past = dot(left, step_->at - origin_) <= 0;
    if (step_->kind == StepKind::run && (is_past || length_of(left) < wu(0.25))) return {true};
    if (step_->kind == StepKind::leap && player.grounded) {
        const bool is_level_with_it =
            !polygons_.empty() &&
            std::abs(player.feet - floor_at(world, {polygons_.front(), step_->at})) < wu(0.75);
        if (is_level_with_it && (is_past || length_of(left) < step_->within.value_or(wu(1)))) return {true};
    }
    if (ticks_ > max_move_ticks) return {false, "it does not get there"};
    // Turning steers a player even in the air, so keep straight on after passing the point.
    charge_at(world, is_past && !player.grounded ? player.position + step_->at - origin_ : step_->at, input);
    return {};
}

TaskStatus StepRunner::shoot(const World& world, PlayerInput& input) {
    const PlayerWeapons& arsenal = world.players[0].arsenal;
    const FireMode mode = step_->mode == none ? FireMode{.weapon = arsenal.wanted} : fire_modes[step_->mode];
    const TriggerState& grip = arsenal.triggers[mode.trigger];
    if (shots_before_ && grip.shots > *shots_before_) return {true};
    if (mode.weapon == none || !can_fire(world, mode)) return {false, "it has nothing to shoot that with", true};
    if (ticks_ > max_move_ticks) return {false, "it cannot take aim"};

    release(ActionFlag::run, input);
    drive(world, {}, input);
    const Angle off = face(world, step_->at, input);
    if (!switch_to_weapon(world, mode.weapon, input) || off > 1) return {};
    if (!pitch_) pitch_ = pitch_for(world, mode.trigger, {step_->at, step_->z.value_or(0)});
    if (look_to(world, *pitch_, input) > 0 || off > 0 || grip.phase == WeaponPhase::charged) return {};
    if (!shots_before_) shots_before_ = grip.shots;
    input.hold(mode.trigger == 0 ? ActionFlag::fire : ActionFlag::fire2);
    return {};
}

TaskStatus StepRunner::wait(const World& world, PlayerInput& input) {
    approach(world, origin_, input);
    if (step_->subject == WaitSubject::clock) return {ticks_ > step_->ticks};
    if (polygons_.empty()) return {false, "there is no floor there", true};
    if (ticks_ > max_wait_ticks) return {false, "that never happens", true};

    const Waypoint place{polygons_.front(), step_->at};
    const Fine height =
        step_->subject == WaitSubject::gap
            ? world.level.polygons[place.polygon].headroom_at(place.position)
            : floor_at(world, place) + (step_->subject == WaitSubject::media ? depth_at(world, place) : 0);
    if (step_->condition <= WaitCondition::below)
        return {step_->condition == WaitCondition::above ? height > step_->height : height < step_->height};

    // Wait for the movement to begin, so that the next step has all of it.
    const Fine change = (height - std::exchange(last_height_, height).value_or(height)) *
                        (step_->condition == WaitCondition::rising ? 1 : -1);
    return {std::exchange(last_change_, change) <= 0 && change > 0 && ticks_ > 2};
}

TaskStatus StepRunner::ride(const World& world, PlayerInput& input) {
    const Player& player = world.players[0];
    const Waypoint middle{player.polygon, fine_centre_of(world.level.polygons[player.polygon].corners)};
    if (!can_move(world.level.polygons[player.polygon])) return {false, "the floor here does not move"};
    approach(world, middle.position, input);
    const Fine height = floor_at(world, middle);
    const Fine change = height - std::exchange(last_height_, height).value_or(height);
    if (ticks_ > max_wait_ticks) return {false, "the floor here does not move, or never stops"};
    const Fine before = std::exchange(last_change_, change);
    return {before != 0 && std::int64_t{before} * change <= 0};
}

TaskStatus StepRunner::advance(const World& world, NavGrid& grid, bool is_aiming, Random& random,
                               PlayerInput& input) {
    if (ticks_++ == 0) {
        origin_ = world.players[0].position;
        polygons_ = polygons_for(world, *step_);
    }
    switch (step_->kind) {
        case StepKind::go:
        case StepKind::hurry:
        case StepKind::stand: return walk(world, grid, is_aiming, random, input);
        case StepKind::use: return use(world, grid, is_aiming, random, input);
        case StepKind::run:
        case StepKind::leap: return run(world, input);
        case StepKind::face:
            drive(world, {}, input);
            return {face(world, step_->at, input) <= 1 && world.players[0].yaw_rate == 0};
        case StepKind::shoot: return shoot(world, input);
        case StepKind::clear: return hunt_.advance(world, grid, *step_, is_aiming, random, input);
        case StepKind::ride: return ride(world, input);
        case StepKind::wait: return wait(world, input);
        case StepKind::keys: input = step_->keys; return {ticks_ > step_->ticks};
    }
    return {};
}

}  // namespace talus::bot
