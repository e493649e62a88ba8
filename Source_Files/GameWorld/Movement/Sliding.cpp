#include "GameWorld/Movement/Sliding.h"

#include <algorithm>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Movement/Steering.h"

namespace talus {
namespace {

/// The length of a unit vector that is kept as a Velocity.
constexpr std::int64_t unit = 1 << 24;
/// A bend that would cost less than a 32nd of the speed is part of a curve, which costs none.
constexpr std::int64_t smooth_bend = 32;
/// A body that is faster than this (1/128 WU a tick) has more than rounding to move it.
constexpr Fine stalling_speed = fine_per_world / 128;

Velocity normal_of(Gradient grade) {
    const std::int64_t secant = rounded_sqrt(dot(grade, grade) + std::int64_t{fixed_one} * fixed_one);
    return scaled(Velocity{-grade.x, -grade.y, fixed_one}, unit, secant);
}

/// A unit direction on the map.
Velocity level_along(Gradient direction) {
    return scaled(Velocity{direction.x, direction.y, 0}, unit, fixed_one);
}

std::int64_t part_along(Velocity direction, Velocity v) {
    return dot(v, direction) / unit;
}

Velocity without(Velocity direction, Velocity v) {
    return v - scaled(direction, part_along(direction, v), unit);
}

Velocity with_speed(Velocity v, std::int64_t speed) {
    return speed <= 0 || v == Velocity{} ? Velocity{} : scaled(v, speed, length_of(v));
}

Velocity laid_on(Velocity normal, Velocity v) {
    const Velocity along = without(normal, v);
    const std::int64_t speed = length_of(v);
    return speed - length_of(along) < speed / smooth_bend ? with_speed(along, speed) : along;
}

std::int32_t with_traction(Fine rate, Fixed hold) {
    return static_cast<std::int32_t>(std::min<std::int64_t>(rate, max_move_per_tick) * Velocity::per_fine *
                                     std::min(hold, fixed_one) / fixed_one);
}

struct Heading {
    Gradient ahead;
    Gradient right;

    explicit Heading(Angle yaw) : ahead(unit_vector({cosine(yaw), sine(yaw)})), right{-ahead.y, ahead.x} {}
};

/// Marathon's drive on each of the body's axes, with its rates scaled down.
Velocity skate(Velocity v, const Footing& footing, const SlopeSettings& rules, const PhysicsConstants& gait,
               const PlayerInput& input, Heading heading) {
    const int forward = input.axis(ActionFlag::forward, ActionFlag::backward);
    const int rightward = input.axis(ActionFlag::right, ActionFlag::left);
    const std::int32_t deceleration = with_traction(gait.deceleration, footing.hold);
    if (forward == 0 && rightward == 0) return with_speed(v, length_of(v) - deceleration);

    const auto drive = [&](Gradient axis, int key, Fine top_back, Fine top_on) {
        const auto limit = [&](Fine top, Gradient way) {
            return static_cast<std::int32_t>(std::min(top, max_move_per_tick) * Velocity::per_fine *
                                             slope_speed_factor(way, footing.grade, rules) / fixed_one);
        };
        const auto speed = static_cast<std::int32_t>(part_along(level_along(axis), v));
        const AxisRates rates{-limit(top_back, Gradient{} - axis), limit(top_on, axis),
                              with_traction(gait.acceleration, footing.hold), deceleration};
        return scaled(level_along(axis), accelerated(speed, key, rates) - speed, unit);
    };
    v = v + drive(heading.ahead, forward, gait.max_backward_speed, gait.max_forward_speed) +
        drive(heading.right, rightward, gait.max_sideways_speed, gait.max_sideways_speed);
    v.z = (v.x * footing.grade.x + v.y * footing.grade.y) / fixed_one;
    return v;
}

/// The keys push across and down the slope, never up it, and only as far as a sidestep's speed.
Velocity steering(Velocity v, const Footing& footing, const PhysicsConstants& gait, const PlayerInput& input,
                  Heading heading) {
    Gradient wish = unit_vector(scaled(heading.ahead, input.axis(ActionFlag::forward, ActionFlag::backward), 1) +
                                scaled(heading.right, input.axis(ActionFlag::right, ActionFlag::left), 1));
    if (dot(wish, footing.grade) > 0) wish = without(unit_vector(footing.grade), wish);
    if (wish == Gradient{} ||
        part_along(level_along(unit_vector(wish)), v) >= gait.max_sideways_speed * Velocity::per_fine)
        return {};
    return scaled(level_along(wish), with_traction(gait.acceleration, footing.hold) / 2, unit);
}

}  // namespace

Velocity slide_velocity(Velocity velocity, const Footing& footing, const SlopeSettings& rules,
                        const PhysicsConstants& gait, Fine gravity, const PlayerInput& input, Angle yaw) {
    const Velocity normal = normal_of(footing.grade);
    const Velocity barrier = level_along(footing.barrier);
    Velocity v = laid_on(normal, without(barrier, velocity));
    if (footing.stance == Stance::icy) {
        v = skate(v, footing, rules, gait, input, Heading(yaw));
    } else {
        // Coulomb's law: g·sin θ down the slope, and μ·grip·g·cos θ against the motion.
        const std::int64_t g = std::clamp(gravity, 0, max_move_per_tick) * Velocity::per_fine;
        v = v + without(normal, Velocity{0, 0, -g} + steering(v, footing, gait, input, Heading(yaw)));
        v = with_speed(v, length_of(v) - g * normal.z / unit * footing.hold / fixed_one);
    }
    if (part_along(barrier, v) > 0) v = without(barrier, v);
    const std::int64_t excess =
        std::max<std::int64_t>(length_of(v.across()), length_of(v) / Velocity::per_fine / 2);
    return excess > max_move_per_tick ? scaled(v, max_move_per_tick, excess) : v;
}

Velocity clipped(Velocity velocity, const BlockingNormals& blocks) {
    if (blocks.is_wedged) return {};
    for (const FinePoint normal : blocks.normals()) {
        const Velocity outward = level_along(unit_vector(normal));
        const Velocity before = velocity;
        if (part_along(outward, velocity) >= 0) continue;
        velocity = without(outward, velocity);
        // What is left of the climb or fall goes with what is left of the way across.
        const std::int64_t across = before.x * before.x + before.y * before.y;
        velocity.z = before.z * ((velocity.x * velocity.x + velocity.y * velocity.y) * 1024 / across) / 1024;
    }
    return velocity;
}

Coasting coasting_from(Fine feet, Velocity velocity, Fine gravity, Fixed grip) {
    const std::int64_t height = dot(velocity.across(), velocity.across()) / (2 * std::max(gravity, 1));
    // The extra unit keeps the rounding of a ledge's height from counting as a step.
    return {feet + static_cast<Fine>(std::min<std::int64_t>(height, fine_per_world)) + fine_per_unit, grip};
}

bool stalls(Velocity velocity, const MoveResult& move, Fine floor, Fine gravity) {
    const Fine rise = move.support.floor - move.seam_rise - floor;
    // A wall that pushes a body higher than its speed could take it would give it energy for nothing.
    const bool is_pushed_up = move.blocks.count > 0 && !move.support.is_ledge &&
                              rise > coasting_from(0, velocity, gravity, fixed_one).highest_feet;
    if (is_pushed_up) return true;
    if (rise < 0 || is_longer_than(velocity.across(), stalling_speed)) return false;
    if (move.support.is_ledge) return true;
    const Velocity left = clipped(velocity, move.blocks);
    const Fine unforeseen = rise - left.up();
    return (unforeseen > 1 ? after_climbing(left, unforeseen, gravity) : left) == Velocity{};
}

Velocity after_climbing(Velocity velocity, Fine rise, Fine gravity) {
    const std::int64_t cost =
        2 * std::clamp(gravity, 0, max_move_per_tick) * Velocity::per_fine * rise * Velocity::per_fine;
    return with_speed(velocity, rounded_sqrt(std::max<std::int64_t>(dot(velocity, velocity) - cost, 0)));
}

}  // namespace talus
