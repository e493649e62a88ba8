#include "GameWorld/Player/Player.h"

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Player/Steering.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

/// Within this of the floor (1/16 WU), slow feet settle onto it, and a drop is no fall.
constexpr Fine settling_distance = fine_per_world / 16;
/// How fast the eye catches up after a seam.
constexpr Fine eye_lag_per_tick = 2 * fine_per_unit;
/// Keeps sums in range, whatever a physics file asks for.
constexpr Fine farthest = 64 * fine_per_world;

/// How deep the player is in liquid.
struct Immersion {
    bool feet = false;
    bool eye = false;
};

Immersion immersion_of(const World& world, const Player& player) {
    const std::optional<Fine> surface =
        liquid_height_at(world.level.polygons[player.polygon], world.liquids, player.position);
    return {surface && player.feet < *surface, surface && player.eye() < *surface};
}

Fine gravity_for(const World& world, const Gait& gait, Immersion immersion) {
    const bool low_gravity = (world.level.environment & Level::low_gravity) != 0;
    return gait.gravity / (low_gravity ? 2 : 1) / (immersion.feet ? 2 : 1);
}

/// The spring of the floor, gravity, and swimming. `gap` is the feet's height above the floor.
void accelerate_vertically(const Gait& gait, Fine gravity, Immersion immersion, bool swims, Fine gap,
                           Player& player) {
    Fine& speed = player.vertical_speed;
    if (gap < 0) speed = std::min(speed + gait.climb_acceleration, gait.terminal_speed);
    if (gap > 0) speed = std::max(speed - gravity, -gait.terminal_speed / (immersion.feet ? 2 : 1));
    if (swims && speed < 10 * gait.climb_acceleration) speed += gait.climb_acceleration;
}

/// Bounces off the floor and the ceiling, and comes to rest when slower than `resting_speed`.
void meet_floor_and_ceiling(const Gait& gait, Fine resting_speed, Fine gap, Player& player) {
    Fine& speed = player.vertical_speed;
    if (speed > 0 && player.sunk && gap >= 0) speed /= 4;
    if (speed > 0 && player.feet + gait.height >= player.support.ceiling) {
        speed /= -2;
        player.feet = player.support.ceiling - gait.height;
    }
    if (speed < 0 && !player.sunk && gap <= 0) speed /= -2;

    const bool settles =
        std::abs(speed) < resting_speed && std::abs(player.feet - player.support.floor) < settling_distance;
    if (settles) {
        speed = 0;
        player.feet = player.support.floor;
    }
    player.sunk = gap < 0 && !settles;
}

FinePoint stride_of(const Player& player) {
    const std::int64_t cos = cosine(whole_steps(player.yaw));
    const std::int64_t sin = sine(whole_steps(player.yaw));
    return {static_cast<Fine>((player.forward_speed * cos - player.rightward_speed * sin) >> 10),
            static_cast<Fine>((player.forward_speed * sin + player.rightward_speed * cos) >> 10)};
}

FinePoint shortened(FinePoint v, Fine amount) {
    const Fine length = length_of(v);
    return length <= std::max(amount, 0) ? FinePoint{} : v - scaled(v, std::max(amount, 0), length);
}

/// Crosses the map, and lets the slope carry the feet: Marathon's spring then sees only the real steps.
void travel(const World& world, const Gait& gait, FinePoint target, Player& player) {
    const Body body{player.polygon, player.position, player.feet, gait.height,
                    player.grounded && !player.support.is_ledge};
    target = {std::clamp(target.x, -farthest, farthest), std::clamp(target.y, -farthest, farthest)};
    const Move move = move_body(world.level, world.collision, body, target);
    const bool meets_drop = move.support.floor - move.slope_rise < player.support.floor - fine_per_unit;

    if (player.grounded) {
        player.feet += move.slope_rise;
        player.eye_lag -= move.seam_rise;
    } else {
        // Rising ground catches a falling body at its surface.
        player.feet += std::clamp(move.support.floor - player.feet, 0, std::max(move.slope_rise, 0));
    }
    player.polygon = move.polygon;
    player.position = move.position;
    player.support = move.support;

    const Polygon& polygon = world.level.polygons[move.polygon];
    const Fine highest_feet =
        std::max(polygon.ceiling.surface.height_at(move.position) - gait.height, move.support.floor);
    if (world.collision.surroundings[move.polygon].has_slopes && player.feet > highest_feet) {
        player.feet = highest_feet;
        player.vertical_speed = std::min(player.vertical_speed, 0);
    }
    const Fine gap = player.feet - move.support.floor;
    player.grounded = gap <= 0 || (player.grounded && (!meets_drop || gap < settling_distance));
}

void bob(const Gait& gait, Fine gap, Player& player) {
    const std::int64_t pace = std::max(std::abs(player.forward_speed), std::abs(player.rightward_speed));
    if (gap >= 0 && pace != 0) {
        player.bob_phase = (player.bob_phase + gait.bob_rate) & (fixed_one - 1);
    } else if (gap >= 0) {
        // At rest the bob runs out to its nearer end.
        const Fixed next = player.bob_phase + (player.bob_phase < fixed_one / 2 ? -gait.bob_rate : gait.bob_rate);
        player.bob_phase = next > 0 && next < fixed_one ? next : 0;
    }
    const std::int64_t swing =
        std::int64_t{gait.bob_height} * sine(player.bob_phase * (full_turn / 2) / fixed_one) / trig_one;
    const std::int64_t top_pace = std::max(gait.top_forward, 1);
    player.eye_height =
        gait.height - gait.eye_below_top + static_cast<Fine>(swing * std::min(pace, 2 * top_pace) / top_pace);
    player.eye_lag = driven(player.eye_lag, 0, {.braking = eye_lag_per_tick});
}

}  // namespace

Player spawn_player(const World& world, const Start& start) {
    const Polygon& polygon = world.level.polygons[start.polygon];
    const Gait& gait = world.physics.walking;
    Player player{.polygon = start.polygon,
                  .position = start.position,
                  .feet = polygon.floor.surface.height_at(start.position) + start.height,
                  .yaw = wrapped(start.yaw),
                  .pitch = std::clamp(start.pitch, -world.pitch_limit, world.pitch_limit),
                  .grounded = start.height <= 0,
                  .eye_height = gait.height - gait.eye_below_top};
    const Body body{player.polygon, player.position, player.feet, gait.height, player.grounded};
    const Move standing = move_body(world.level, world.collision, body, player.position);
    player.support =
        standing.position == player.position
            ? standing.support
            : Support{player.feet - start.height, polygon.ceiling.surface.height_at(start.position), start.polygon};
    return player;
}

void advance_player(const World& world, const Input& input, Player& player) {
    const Immersion immersion = immersion_of(world, player);
    const bool swims = immersion.eye && input.holds(Control::run);
    const Gait& gait = input.holds(Control::run) && !swims ? world.physics.running : world.physics.walking;
    const Fine gravity = gravity_for(world, gait, immersion);
    const Fine gap = player.feet - player.support.floor;

    steer_aim(gait, input, player);
    if (gap <= 0 || immersion.eye) steer_legs(gait, input, player);
    accelerate_vertically(gait, gravity, immersion, swims, gap, player);
    turn(input, world.pitch_limit, player);
    meet_floor_and_ceiling(gait, world.physics.is_marathon_1 ? gravity : gait.climb_acceleration, gap, player);

    const FinePoint target = player.position + stride_of(player) + player.push;
    player.feet = std::clamp(player.feet + player.vertical_speed, -farthest, farthest);
    player.push = shortened(player.push, gap <= 0 ? gait.push_friction : gait.push_friction / 4);
    if (swims && player.feet > player.support.floor) player.grounded = false;
    travel(world, gait, target, player);
    bob(gait, gap, player);
}

}  // namespace talus
