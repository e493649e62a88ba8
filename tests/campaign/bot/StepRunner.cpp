#include "bot/StepRunner.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Combat/ProjectilePhysics.h"
#include "GameWorld/Weapons/Firing.h"
#include "bot/Controls.h"
#include "bot/FireModes.h"

namespace talus::bot {
namespace {

constexpr int longest_dash = 15 * ticks_per_second;
constexpr int longest_wait = 90 * ticks_per_second;

/// Those that hold the step's point, narrowed by its height or its polygon.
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

std::optional<Usable> fitting_for(const World& world, const RouteStep& step) {
    std::optional<Usable> nearest;
    Fine least = step.within.value_or(wu(1.5));
    for (const Usable& fitting : fittings_of(world)) {
        const Fine rise = step.z ? floor_at(world, {fitting.polygon, fitting.position}) - *step.z : 0;
        const Fine distance = length_of(FineVector3{fitting.position - step.at, rise});
        if (distance > least || (step.polygon != none && step.polygon != fitting.polygon)) continue;
        least = distance;
        nearest = fitting;
    }
    return nearest;
}

/// The lowest at which the weapon in hand comes nearest to a point, by falling or rolling if need be.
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

AllowedActions StepRunner::leeway(const World& world) const {
    const StepKind verb = step_->verb;
    if (awaits_answer()) return AllowedActions::nothing;
    if (verb == StepKind::stand && has_arrived_) return AllowedActions::nothing;
    if (verb == StepKind::go || verb == StepKind::stand || verb == StepKind::use || verb == StepKind::clear)
        return AllowedActions::anything;
    const bool is_at_a_door = verb == StepKind::hurry && length_of(world.players[0].travelled) < wu(0.01);
    return (verb == StepKind::hurry && !is_at_a_door) || verb == StepKind::wait || verb == StepKind::ride
               ? AllowedActions::shooting
               : AllowedActions::nothing;
}

TaskStatus StepRunner::walk(const World& world, NavGrid& chart, bool is_aiming, Random& random,
                            PlayerInput& input) {
    const Player& player = world.players[0];
    if (polygons_.empty()) return {false, "there is no floor there", true};
    if (!has_arrived_) {
        TaskStatus progress =
            walker_.advance(world, chart, goal_at(world, step_->at, step_->within.value_or(wu(0.4)), polygons_),
                            is_aiming, random, input);
        if (!progress.is_done || step_->verb != StepKind::stand) return progress;
        has_arrived_ = true;
        ticks_ = 1;
    }
    const PolygonType type = world.level.polygons[polygons_.front()].type;
    const bool teleports = type == PolygonType::teleporter || type == PolygonType::exit;
    // It may have been put beside a wall, which holds it off.
    const bool is_there = length_of(step_->at - player.position) < wu(ticks_ < ticks_per_second ? 0.12 : 0.4);
    let_go(ActionFlag::run, input);
    if (!is_there || player.polygon != polygons_.front()) {
        approach(world, step_->at, input);
    } else if (player.stance != Stance::firm && length_of(player.travelled) > wu(0.01)) {
        drive(world, {}, input);
    }
    if (ticks_ > longest_dash)
        return {false, player.is_still && teleports ? "it stands there, and is sent nowhere"
                                                    : "it cannot stand still there"};
    return {is_there && player.is_still && !teleports};
}

TaskStatus StepRunner::use(const World& world, NavGrid& chart, bool is_aiming, Random& random, PlayerInput& input) {
    if (!visit_) {
        const std::optional<Usable> fitting = fitting_for(world, *step_);
        if (!fitting) return {false, "there is no panel or door near there", true};
        visit_.emplace(*fitting, std::nullopt);
    }
    return visit_->advance(world, chart, is_aiming, random, input);
}

TaskStatus StepRunner::run(const World& world, PlayerInput& input) const {
    const Player& player = world.players[0];
    const FinePoint left = step_->at - player.position;
    const bool is_past = dot(left, step_->at - origin_) <= 0;
    if (step_->verb == StepKind::run && (is_past || length_of(left) < wu(0.25))) return {true};
    if (step_->verb == StepKind::leap && player.grounded) {
        const bool is_level_with_it =
            !polygons_.empty() &&
            std::abs(player.feet - floor_at(world, {polygons_.front(), step_->at})) < wu(0.75);
        if (is_level_with_it && (is_past || length_of(left) < step_->within.value_or(wu(1)))) return {true};
    }
    if (ticks_ > longest_dash) return {false, "it does not get there"};
    // Turning steers a runner even in the air, so one who has passed the mark keeps straight on.
    charge_at(world, is_past && !player.grounded ? player.position + step_->at - origin_ : step_->at, input);
    return {};
}

TaskStatus StepRunner::shoot(const World& world, PlayerInput& input) {
    const PlayerWeapons& arsenal = world.players[0].arsenal;
    const FireMode arm = step_->arm == none ? FireMode{.weapon = arsenal.wanted} : all_arms[step_->arm];
    const TriggerState& grip = arsenal.triggers[arm.trigger];
    if (shots_before_ && grip.shots > *shots_before_) return {true};
    if (arm.weapon == none || !can_fire(world, arm)) return {false, "it has nothing to shoot that with", true};
    if (ticks_ > longest_dash) return {false, "it cannot take aim"};

    let_go(ActionFlag::run, input);
    drive(world, {}, input);
    const Angle off = face(world, step_->at, input);
    if (!take_up(world, arm.weapon, input) || off > 1) return {};
    if (!pitch_) pitch_ = pitch_for(world, arm.trigger, {step_->at, step_->z.value_or(0)});
    if (look_to(world, *pitch_, input) > 0 || off > 0 || grip.phase == WeaponPhase::charged) return {};
    if (!shots_before_) shots_before_ = grip.shots;
    input.hold(arm.trigger == 0 ? ActionFlag::fire : ActionFlag::fire2);
    return {};
}

TaskStatus StepRunner::wait(const World& world, PlayerInput& input) {
    approach(world, origin_, input);
    if (step_->watched == WaitSubject::clock) return {ticks_ > step_->ticks};
    if (polygons_.empty()) return {false, "there is no floor there", true};
    if (ticks_ > longest_wait) return {false, "that never happens", true};

    const Waypoint place{polygons_.front(), step_->at};
    const Fine height =
        step_->watched == WaitSubject::gap
            ? world.level.polygons[place.polygon].headroom_at(place.position)
            : floor_at(world, place) + (step_->watched == WaitSubject::media ? depth_at(world, place) : 0);
    if (step_->test <= WaitCondition::below)
        return {step_->test == WaitCondition::above ? height > step_->height : height < step_->height};

    // It waits for the movement to begin, so that all of it is still to come.
    const Fine change = (height - std::exchange(last_height_, height).value_or(height)) *
                        (step_->test == WaitCondition::rising ? 1 : -1);
    return {std::exchange(last_change_, change) <= 0 && change > 0 && ticks_ > 2};
}

TaskStatus StepRunner::ride(const World& world, PlayerInput& input) {
    const Player& player = world.players[0];
    const Waypoint middle{player.polygon, fine_centre_of(world.level.polygons[player.polygon].corners)};
    if (!can_move(world.level.polygons[player.polygon])) return {false, "the floor here does not move"};
    approach(world, middle.position, input);
    const Fine height = floor_at(world, middle);
    const Fine change = height - std::exchange(last_height_, height).value_or(height);
    if (ticks_ > longest_wait) return {false, "the floor here does not move, or never stops"};
    const Fine before = std::exchange(last_change_, change);
    return {before != 0 && std::int64_t{before} * change <= 0};
}

TaskStatus StepRunner::advance(const World& world, NavGrid& chart, bool is_aiming, Random& random,
                               PlayerInput& input) {
    if (ticks_++ == 0) {
        origin_ = world.players[0].position;
        polygons_ = polygons_for(world, *step_);
    }
    switch (step_->verb) {
        case StepKind::go:
        case StepKind::hurry:
        case StepKind::stand: return walk(world, chart, is_aiming, random, input);
        case StepKind::use: return use(world, chart, is_aiming, random, input);
        case StepKind::run:
        case StepKind::leap: return run(world, input);
        case StepKind::face:
            drive(world, {}, input);
            return {face(world, step_->at, input) <= 1 && world.players[0].yaw_rate == 0};
        case StepKind::shoot: return shoot(world, input);
        case StepKind::clear: return hunt_.advance(world, chart, *step_, is_aiming, random, input);
        case StepKind::ride: return ride(world, input);
        case StepKind::wait: return wait(world, input);
        case StepKind::keys: input = step_->keys; return {ticks_ > step_->ticks};
    }
    return {};
}

}  // namespace talus::bot
