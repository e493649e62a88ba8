#include "GameWorld/Movement/Sliding.h"

#include <algorithm>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Movement/Steering.h"

namespace talus {
namespace {

/// The length of a unit vector stored as a Velocity.
constexpr std::int64_t unit_length = 1 << 24;
/// A bend that would cost under 1/32 of the speed counts as a smooth curve, and costs nothing.
constexpr std::int64_t lossless_bend_divisor = 32;
/// A body faster than this (1/128 WU per tick) never counts as stalled.
constexpr Fine stalling_speed = fine_per_world / 128;

Velocity normal_of(Gradient grade) {
    const std::int64_t secant = rounded_sqrt(dot(grade, grade) + std::int64_t{fixed_one} * fixed_one);
    return scaled(Velocity{-grade.x, -grade.y, fixed_one}, unit_length, secant);
}

/// A horizontal unit vector as a Velocity.
Velocity horizontal(Gradient direction) {
    return scaled(Velocity{direction.x, direction.y, 0}, unit_length, fixed_one);
}

std::int64_t component_along(Velocity direction, Velocity v) {
    return dot(v, direction) / unit_length;
}

Velocity remove_component(Velocity direction, Velocity v) {
    return v - scaled(direction, component_along(direction, v), unit_length);
}

Velocity with_speed(Velocity v, std::int64_t speed) {
    return speed <= 0 || v == Velocity{} ? Velocity{} : scaled(v, speed, length_of(v));
}

Velocity projected_onto(Velocity normal, Velocity v) {
    const Velocity along = remove_component(normal, v);
    const std::int64_t speed = length_of(v);
    return speed - length_of(along) < speed / lossless_bend_divisor ? with_speed(along, speed) : along;
}

std::int32_t with_traction(Fine rate, Fixed traction) {
    return static_cast<std::int32_t>(std::min<std::int64_t>(rate, max_move_per_tick) * Velocity::per_fine *
                                     std::min(traction, fixed_one) / fixed_one);
}

struct YawAxes {
    Gradient ahead;
    Gradient right;

    explicit YawAxes(Angle yaw) : ahead(unit_vector({cosine(yaw), sine(yaw)})), right{-ahead.y, ahead.x} {}
};

/// Marathon's acceleration along each of the body's axes, scaled down by traction.
Velocity skate_on_ice(Velocity v, const Footing& footing, const SlopeSettings& rules,
                      const PhysicsConstants& constants, const PlayerInput& input, YawAxes heading) {
    const int forward = input.axis(ActionFlag::forward, ActionFlag::backward);
    const int rightward = input.axis(ActionFlag::right, ActionFlag::left);
    const std::int32_t deceleration = with_traction(constants.deceleration, footing.traction);
    if (forward == 0 && rightward == 0) return with_speed(v, length_of(v) - deceleration);

    const auto drive = [&](Gradient axis, int key, Fine reverse_limit, Fine forward_limit) {
        const auto limit = [&](Fine top, Gradient way) {
            return static_cast<std::int32_t>(std::min(top, max_move_per_tick) * Velocity::per_fine *
                                             slope_speed_factor(way, footing.grade, rules) / fixed_one);
        };
        const auto speed = static_cast<std::int32_t>(component_along(horizontal(axis), v));
        const AxisRates rates{-limit(reverse_limit, Gradient{} - axis), limit(forward_limit, axis),
                              with_traction(constants.acceleration, footing.traction), deceleration};
        return scaled(horizontal(axis), accelerated(speed, key, rates) - speed, unit_length);
    };
    v = v + drive(heading.ahead, forward, constants.max_backward_speed, constants.max_forward_speed) +
        drive(heading.right, rightward, constants.max_sideways_speed, constants.max_sideways_speed);
    v.z = (v.x * footing.grade.x + v.y * footing.grade.y) / fixed_one;
    return v;
}

/// The keys accelerate a sliding body across and down the slope, never up it, and only to sidestep speed.
Velocity slide_steering(Velocity v, const Footing& footing, const PhysicsConstants& constants,
                        const PlayerInput& input, YawAxes heading) {
    Gradient wish = unit_vector(scaled(heading.ahead, input.axis(ActionFlag::forward, ActionFlag::backward), 1) +
                                scaled(heading.right, input.axis(ActionFlag::right, ActionFlag::left), 1));
    if (dot(wish, footing.grade) > 0) wish = remove_component(unit_vector(footing.grade), wish);
    if (wish == Gradient{} ||
        component_along(horizontal(unit_vector(wish)), v) >= constants.max_sideways_speed * Velocity::per_fine)
        return {};
    return scaled(horizontal(wish), with_traction(constants.acceleration, footing.traction) / 2, unit_length);
}

}  // namespace

Velocity slide_velocity(Velocity velocity, const Footing& footing, const SlopeSettings& rules,
                        const PhysicsConstants& constants, Fine gravity, const PlayerInput& input, Angle yaw) {
    const Velocity normal = normal_of(footing.grade);
    const Velocity barrier = horizontal(footing.barrier);
    Velocity v = projected_onto(normal, remove_component(barrier, velocity));
    if (footing.stance == Stance::icy) {
        v = skate_on_ice(v, footing, rules, constants, input, YawAxes(yaw));
    } else {
        // Coulomb's law: g·sin θ down the slope, and μ·grip·g·cos θ against the motion.
        const std::int64_t g = std::clamp(gravity, 0, max_move_per_tick) * Velocity::per_fine;
        v = v + remove_component(normal,
                                 Velocity{0, 0, -g} + slide_steering(v, footing, constants, input, YawAxes(yaw)));
        v = with_speed(v, length_of(v) - g * normal.z / unit_length * footing.traction / fixed_one);
    }
    if (component_along(barrier, v) > 0) v = remove_component(barrier, v);
    const std::int64_t speed_to_cap =
        std::max<std::int64_t>(length_of(v.across()), length_of(v) / Velocity::per_fine / 2);
    return speed_to_cap > max_move_per_tick ? scaled(v, max_move_per_tick, speed_to_cap) : v;
}

Velocity clip_velocity(Velocity velocity, const BlockingNormals& blocks) {
    if (blocks.is_wedged) return {};
    for (const FinePoint normal : blocks.normals()) {
        const Velocity outward = horizontal(unit_vector(normal));
        const Velocity before = velocity;
        if (component_along(outward, velocity) >= 0) continue;
        velocity = remove_component(outward, velocity);
        // Vertical speed is reduced in step with the horizontal speed.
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

bool is_stalled(Velocity velocity, const MoveResult& move, Fine floor, Fine gravity) {
    const Fine rise = move.support.floor - move.seam_rise - floor;
    // A wall must not push a body higher than its speed could carry it, which would add energy.
    const bool is_pushed_up = move.blocks.count > 0 && !move.support.is_ledge &&
                              rise > coasting_from(0, velocity, gravity, fixed_one).highest_feet;
    if (is_pushed_up) return true;
    if (rise < 0 || is_longer_than(velocity.across(), stalling_speed)) return false;
    if (move.support.is_ledge) return true;
    const Velocity remaining = clip_velocity(velocity, move.blocks);
    const Fine extra_rise = rise - remaining.up();
    return (extra_rise > 1 ? after_climbing(remaining, extra_rise, gravity) : remaining) == Velocity{};
}

Velocity after_climbing(Velocity velocity, Fine rise, Fine gravity) {
    const std::int64_t cost =
        2 * std::clamp(gravity, 0, max_move_per_tick) * Velocity::per_fine * rise * Velocity::per_fine;
    return with_speed(velocity, rounded_sqrt(std::max<std::int64_t>(dot(velocity, velocity) - cost, 0)));
}

}  // namespace talus
