#include "GameWorld/Player/PlayerPhysics.h"

#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Movement/Sliding.h"
#include "GameWorld/Movement/Steering.h"
#include "GameWorld/Objects/ActorCollision.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

/// Within 1/16 WU of the floor, slow feet snap to it, and a drop does not start a fall.
constexpr Fine settling_distance = fine_per_world / 16;
/// How fast the eye catches up after a seam.
constexpr Fine eye_lag_per_tick = 2 * fine_per_unit;
/// Keeps sums from overflowing, whatever speeds a physics file sets.
constexpr Fine max_coordinate = 64 * fine_per_world;

/// Applies the floor's spring, gravity and swimming. `gap` is the feet's height above the floor.
void accelerate_vertically(const PhysicsConstants& constants, Fine gravity, Immersion immersion, bool swims,
                           Fine gap, Player& player) {
    Fine& speed = player.vertical_speed;
    if (gap < 0) speed = std::min(speed + constants.climb_acceleration, constants.terminal_speed);
    if (gap > 0) speed = std::max(speed - gravity, -constants.terminal_speed / (immersion.feet ? 2 : 1));
    if (swims && speed < 10 * constants.climb_acceleration) speed += constants.climb_acceleration;
}

/// Bounces off the floor and the ceiling, and comes to rest when slower than `resting_speed`.
void bounce_vertically(const PhysicsConstants& constants, Fine resting_speed, Fine gap, Player& player) {
    Fine& speed = player.vertical_speed;
    if (speed > 0 && player.sunk && gap >= 0) speed /= 4;
    if (speed > 0 && player.feet + constants.height >= player.support.ceiling) {
        speed /= -2;
        player.feet = player.support.ceiling - constants.height;
    }
    if (speed < 0 && !player.sunk && gap <= 0) speed /= -2;

    const bool settles =
        std::abs(speed) < resting_speed && std::abs(player.feet - player.support.floor) < settling_distance;
    if (settles) {
        speed = 0;
        player.feet = player.support.floor;
        player.grounded = true;
    }
    player.sunk = gap < 0 && !settles;
}

FinePoint walk_vector(const Player& player) {
    const std::int64_t cos = cosine(to_whole_angle(player.yaw));
    const std::int64_t sin = sine(to_whole_angle(player.yaw));
    return {static_cast<Fine>((player.forward_speed * cos - player.rightward_speed * sin) >> 10),
            static_cast<Fine>((player.forward_speed * sin + player.rightward_speed * cos) >> 10)};
}

FinePoint shortened(FinePoint v, Fine amount) {
    const Fine length = length_of(v);
    return length <= std::max(amount, 0) ? FinePoint{} : v - scaled(v, std::max(amount, 0), length);
}

Body body_of(const Player& player, const PhysicsConstants& constants) {
    return {player.polygon, player.position, player.feet, constants.height,
            player.grounded && !player.support.is_ledge};
}

/// As `body_of`, and coasting if no movement key is held.
Body body_under_input(const World& world, const PhysicsConstants& constants, Fine gravity, const PlayerInput& input,
                      const Player& player) {
    Body body = body_of(player, constants);
    if (world.rules.coasting_bodies_come_to_rest && input.axis(ActionFlag::forward, ActionFlag::backward) == 0 &&
        input.axis(ActionFlag::right, ActionFlag::left) == 0) {
        body.coasting = coasting_from(std::max(player.feet, player.support.floor), player.velocity, gravity,
                                      world.level.slope_settings.grip_of(0));
    }
    return body;
}

Footing footing_under(const World& world, const Body& body, const Player& player) {
    return footing_of(world.level, world.collision, body, player.support.polygon,
                      world.level.slope_settings.grip_of(0), player.velocity.across());
}

/// Converts the player's motion between walking speeds and a velocity in map axes, when the stance changes.
void set_stance(Stance stance, Player& player) {
    const bool was_firm = std::exchange(player.stance, stance) == Stance::firm;
    if (was_firm && stance == Stance::firm) return;
    const FinePoint ahead{cosine(to_whole_angle(player.yaw)), sine(to_whole_angle(player.yaw))};
    const FinePoint across = stance == Stance::firm ? player.velocity.across() : FinePoint{};
    player.forward_speed = static_cast<Fine>(dot(ahead, across) / trig_one);
    player.rightward_speed = static_cast<Fine>(cross(ahead, across) / trig_one);
    player.pace = fixed_one;
    if (stance == Stance::sliding)
        player.velocity = player.velocity + Velocity::of(std::exchange(player.push, {}), 0);
}

void walk(const Footing& footing, const SlopeSettings& rules, Player& player) {
    FinePoint stride = walk_vector(player);
    if (dot(stride, footing.barrier) > 0) stride = remove_component(footing.barrier, stride);
    if (player.grounded)
        player.pace = footing.grade == Gradient{} ? fixed_one : slope_speed_factor(stride, footing.grade, rules);
    stride = scaled(stride, player.pace, fixed_one);
    const std::int64_t climb = dot(stride, footing.grade) / fixed_one;
    player.velocity =
        Velocity::of(stride, static_cast<Fine>(std::clamp<std::int64_t>(climb, -fine_per_world, fine_per_world)));
}

/// A move onto a much steeper floor is shortened, or its last part would climb that floor for free.
MoveResult attempt_move(const World& world, const Body& body, const Footing& footing, const Player& player) {
    const FinePoint stride = player.velocity.across() + player.push;
    const auto attempt = [&](std::int64_t sixteenths) {
        const FinePoint target = body.position + scaled(stride, sixteenths, 16);
        return move_body(world.level, world.collision, body,
                         {std::clamp(target.x, -max_coordinate, max_coordinate),
                          std::clamp(target.y, -max_coordinate, max_coordinate)});
    };
    MoveResult move = attempt(16);
    const Fine expected_rise = std::max(player.velocity.up(), 0);
    if (move.slope_rise <= 0 || move.slope_rise - move.seam_rise <= expected_rise + fine_per_unit ||
        !player.grounded || !world.level.slope_settings.gravity)
        return move;
    const std::int64_t max_rise =
        expected_rise + std::int64_t{length_of(stride)} * std::max(footing.traction, fixed_one / 2) / fixed_one;
    for (int sixteenths = 14; move.slope_rise - move.seam_rise > max_rise + fine_per_unit && sixteenths >= 0;
         sixteenths -= 2) {
        move = attempt(sixteenths);
    }
    return move;
}

/// An actor in the way cancels the whole move, and is returned. An actor underfoot acts as a ledge.
Actor collide_with_actors(const World& world, const Body& body, const Player& player, MoveResult& move) {
    Cylinder own = cylinder_of(world, Actor::player(index_of(world, player)));
    const Fine feet = player.feet + (player.grounded ? move.slope_rise : 0);
    const Actor obstacle =
        player.is_alive() ? blocking_actor(world, own, {move.polygon, move.position, feet}) : Actor{};
    if (obstacle.exists()) {
        move = move_body(world.level, world.collision, body, player.position);
        move.blocks.is_wedged = true;
    }
    own.base = {move.polygon, move.position, player.feet};
    if (const std::optional<Fine> top = actor_top_under(world, own); top && *top > move.support.floor) {
        move.support = {*top, move.support.ceiling, move.polygon, true};
        move.slope_rise = 0;
    }
    return obstacle;
}

/// A sliding player leaves the ground where it falls away faster than gravity. On ice that happens only at a ledge,
/// or above running speed.
bool takes_off(const MoveResult& move, const Player& player, const Physics& physics, Fine gravity) {
    if (player.stance == Stance::firm || player.velocity.up() - gravity - move.slope_rise <= 2 * fine_per_unit)
        return false;
    return player.stance == Stance::sliding || move.support.is_ledge || move.support.polygon != move.polygon ||
           length_of(player.velocity) > physics.running.max_forward_speed * Velocity::per_fine * 5 / 4;
}

/// Landing on a slope redirects the fall along the ground, with no bounce.
void land(const World& world, const PhysicsConstants& constants, Player& player) {
    const Gradient grade = world.level.polygons[player.support.polygon].floor.surface.gradient_at(player.position);
    if (grade == Gradient{} || player.support.is_ledge || player.support.polygon != player.polygon) {
        player.velocity.z = 0;
        return;
    }
    const Fine fall = std::min(player.vertical_speed, 0);
    player.feet = std::min(player.feet - fall, player.support.floor);
    const bool holds = footing_under(world, body_of(player, constants), player).stance == Stance::firm;
    if (holds && world.level.slope_settings.gravity) {
        player.push = player.push + scaled(grade, fall, fixed_one + dot(grade, grade) / fixed_one);
    }
    player.velocity.z =
        holds || !world.level.slope_settings.gravity ? 0 : player.vertical_speed * Velocity::per_fine;
    player.vertical_speed = holds ? player.vertical_speed - fall : 0;
}

/// Applies a move. The feet follow slopes directly, so Marathon's floor spring sees only real steps.
void apply_move(const World& world, const PhysicsConstants& constants, const MoveResult& move, Fine gravity,
                Player& player) {
    const bool meets_drop = move.support.floor - move.slope_rise < player.support.floor - fine_per_unit;
    const bool was_grounded = player.grounded;
    player.velocity = clip_velocity(player.velocity, move.blocks);
    const bool launches = was_grounded && takes_off(move, player, world.physics, gravity);

    if (launches) {
        player.feet += player.velocity.up();
    } else if (was_grounded) {
        player.feet += move.slope_rise;
        player.eye_lag -= move.seam_rise;
        const Fine extra_rise = move.slope_rise - player.velocity.up();
        if (player.stance == Stance::sliding && extra_rise > 1)
            player.velocity = after_climbing(player.velocity, extra_rise, gravity);
    } else {
        // Rising ground catches a falling body at its surface.
        player.feet += std::clamp(move.support.floor - player.feet, 0, std::max(move.slope_rise, 0));
    }
    player.polygon = move.polygon;
    player.position = move.position;
    player.support = move.support;

    const Fine gap = player.feet - move.support.floor;
    player.grounded = gap <= 0 || (was_grounded && !launches && (!meets_drop || gap < settling_distance));
    if (was_grounded && !player.grounded && player.stance != Stance::firm)
        player.vertical_speed += player.velocity.up();
    if (!was_grounded && player.grounded) land(world, constants, player);

    const Fine ceiling = world.level.polygons[move.polygon].ceiling.surface.height_at(move.position);
    const Fine highest_feet = std::max(ceiling - constants.height, move.support.floor);
    if (world.collision.surroundings[move.polygon].has_slopes && player.feet > highest_feet) {
        player.feet = highest_feet;
        player.vertical_speed = std::min(player.vertical_speed, 0);
    }
}

/// The ledges that a body touches depend on its height, so a ledge could lift a still body, drop it and lift it
/// again for ever.
bool loses_ledge_in_place(const World& world, const MoveResult& move, const Player& player) {
    const auto can_move = [&](Index polygon) { return std::ranges::binary_search(world.moving_polygons, polygon); };
    return move.position == player.position && move.support.floor < player.support.floor &&
           player.support.is_ledge && player.support.polygon != player.polygon &&
           world.collision.surroundings[player.polygon].has_slopes && !can_move(player.polygon) &&
           !can_move(player.support.polygon);
}

/// Applies a move on ice or in a slide with no key held, making sure that the player gains no energy.
void coast(const World& world, const PhysicsConstants& constants, MoveResult move, Fine gravity, Player& player) {
    const bool is_lifted_by_platform = floor_under(world.level, player.spot()) > player.support.floor;
    if (player.grounded && player.push == FinePoint{} && !is_lifted_by_platform &&
        is_stalled(player.velocity, move, player.support.floor, gravity))
        move = {player.polygon, player.position, player.support, 0, 0, {.is_wedged = true}};
    const Fine step = move.support.floor - move.slope_rise - std::max(player.feet, player.support.floor);
    apply_move(world, constants, move, gravity, player);
    if (step > fine_per_unit && !is_lifted_by_platform)
        player.velocity = after_climbing(player.velocity, step, gravity);
}

void update_view_bob(const PhysicsConstants& constants, Fine gap, Player& player) {
    if (!player.is_alive()) {
        player.eye_height = std::max(player.eye_height - to_fine(32), to_fine(100));
        return;
    }
    const std::int64_t pace = std::max(std::abs(player.forward_speed), std::abs(player.rightward_speed));
    if (gap >= 0 && pace != 0) {
        player.bob_phase = (player.bob_phase + constants.bob_rate) & (fixed_one - 1);
    } else if (gap >= 0) {
        // At rest the bob runs out to its nearer end.
        const Fixed next =
            player.bob_phase + (player.bob_phase < fixed_one / 2 ? -constants.bob_rate : constants.bob_rate);
        player.bob_phase = next > 0 && next < fixed_one ? next : 0;
    }
    const std::int64_t swing =
        std::int64_t{constants.bob_height} * sine(player.bob_phase * (full_turn / 2) / fixed_one) / trig_one;
    const std::int64_t top_pace = std::max(constants.max_forward_speed, 1);
    player.eye_height = constants.height - constants.eye_below_top +
                        static_cast<Fine>(swing * std::min(pace, 2 * top_pace) / top_pace);
    player.eye_lag = accelerated(player.eye_lag, 0, {.deceleration = eye_lag_per_tick});
}

}  // namespace

Actor move_player(const World& world, const PlayerInput& input, Player& player) {
    const Immersion immersion = immersion_of(world, player);
    const bool swims = immersion.eye && input.holds(ActionFlag::run) && world.settings.play.player.can_swim;
    const PhysicsConstants& constants =
        input.holds(ActionFlag::run) && !swims ? world.physics.running : world.physics.walking;
    const Fine gravity = constants.gravity / (has_low_gravity(world) ? 2 : 1) / (immersion.feet ? 2 : 1);
    const Fine gap = player.feet - player.support.floor;
    // In the air the stance does not change, except that a swimmer's is firm.
    const Body standing = body_under_input(world, constants, gravity, input, player);
    const Footing footing = player.grounded ? footing_under(world, standing, player)
                                            : Footing{immersion.eye ? Stance::firm : player.stance};
    set_stance(footing.stance, player);

    update_turn_rates(constants, input, player);
    // Near slopes a body can end every tick just above its floor, and must still be able to brake.
    const bool can_brake = standing.coasting && player.grounded && gap < settling_distance &&
                           world.collision.surroundings[player.polygon].has_slopes;
    if (footing.stance == Stance::firm && (gap <= 0 || immersion.eye || can_brake))
        update_walk_speeds(constants, input, player);
    accelerate_vertically(constants, gravity, immersion, swims, gap, player);
    apply_turn(input, world.pitch_limit, player);
    if (footing.stance == Stance::firm) {
        walk(footing, world.level.slope_settings, player);
    } else if (player.grounded) {
        player.velocity = slide_velocity(player.velocity, footing, world.level.slope_settings, constants, gravity,
                                         input, to_whole_angle(player.yaw));
    }
    bounce_vertically(constants, world.physics.is_marathon_1 ? gravity : constants.climb_acceleration, gap, player);

    player.feet = std::clamp(player.feet + player.vertical_speed, -max_coordinate, max_coordinate);
    if (swims && player.feet > player.support.floor) player.grounded = false;
    const Body body = body_under_input(world, constants, gravity, input, player);
    MoveResult move = attempt_move(world, body, footing, player);
    const Actor bumped = collide_with_actors(world, body, player, move);
    if (body.coasting && loses_ledge_in_place(world, move, player)) move.support = player.support;
    if (body.coasting && footing.stance != Stance::firm) {
        coast(world, constants, move, gravity, player);
    } else {
        apply_move(world, constants, move, gravity, player);
    }
    const auto ground_drag = static_cast<Fine>(std::int64_t{constants.external_deceleration} *
                                               std::min(footing.traction, fixed_one) / fixed_one);
    player.push = shortened(player.push, gap <= 0 ? ground_drag : constants.external_deceleration / 4);
    update_view_bob(constants, gap, player);
    return bumped;
}

}  // namespace talus
