#include "GameWorld/Player/PlayerPhysics.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Movement/Sliding.h"
#include "GameWorld/Movement/Steering.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// Within this of the floor (1/16 WU), slow feet settle onto it, and a drop is no fall.
constexpr Fine settling_distance = fine_per_world / 16;
/// How fast the eye catches up after a seam.
constexpr Fine eye_lag_per_tick = 2 * fine_per_unit;
/// Keeps sums in range, whatever a physics file asks for.
constexpr Fine farthest = 64 * fine_per_world;

Fine gravity_for(const World& world, const PhysicsConstants& gait, Immersion immersion) {
    const bool low_gravity = (world.level.environment & Level::low_gravity) != 0;
    return gait.gravity / (low_gravity ? 2 : 1) / (immersion.feet ? 2 : 1);
}

/// The spring of the floor, gravity, and swimming. `gap` is the feet's height above the floor.
void accelerate_vertically(const PhysicsConstants& gait, Fine gravity, Immersion immersion, bool swims, Fine gap,
                           Player& player) {
    Fine& speed = player.vertical_speed;
    if (gap < 0) speed = std::min(speed + gait.climb_acceleration, gait.terminal_speed);
    if (gap > 0) speed = std::max(speed - gravity, -gait.terminal_speed / (immersion.feet ? 2 : 1));
    if (swims && speed < 10 * gait.climb_acceleration) speed += gait.climb_acceleration;
}

/// Bounces off the floor and the ceiling, and comes to rest when slower than `resting_speed`.
void meet_floor_and_ceiling(const PhysicsConstants& gait, Fine resting_speed, Fine gap, Player& player) {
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
        player.grounded = true;
    }
    player.sunk = gap < 0 && !settles;
}

FinePoint stride_of(const Player& player) {
    const std::int64_t cos = cosine(to_whole_angle(player.yaw));
    const std::int64_t sin = sine(to_whole_angle(player.yaw));
    return {static_cast<Fine>((player.forward_speed * cos - player.rightward_speed * sin) >> 10),
            static_cast<Fine>((player.forward_speed * sin + player.rightward_speed * cos) >> 10)};
}

FinePoint shortened(FinePoint v, Fine amount) {
    const Fine length = length_of(v);
    return length <= std::max(amount, 0) ? FinePoint{} : v - scaled(v, std::max(amount, 0), length);
}

Body body_of(const Player& player, const PhysicsConstants& gait) {
    return {player.polygon, player.position, player.feet, gait.height, player.grounded && !player.support.is_ledge};
}

/// The same, marked as coasting if no key is driving the legs.
Body body_under_input(const World& world, const PhysicsConstants& gait, Fine gravity, const PlayerInput& input,
                      const Player& player) {
    Body body = body_of(player, gait);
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

/// Hands the player's motion from the legs' speeds to a velocity in the world, or back.
void take_stance(Stance stance, Player& player) {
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
    FinePoint stride = stride_of(player);
    if (dot(stride, footing.barrier) > 0) stride = without(footing.barrier, stride);
    if (player.grounded)
        player.pace = footing.grade == Gradient{} ? fixed_one : slope_speed_factor(stride, footing.grade, rules);
    stride = scaled(stride, player.pace, fixed_one);
    const std::int64_t climb = dot(stride, footing.grade) / fixed_one;
    player.velocity =
        Velocity::of(stride, static_cast<Fine>(std::clamp<std::int64_t>(climb, -fine_per_world, fine_per_world)));
}

/// A stride that runs onto a much steeper floor is cut short, or its last part would climb that for nothing.
MoveResult stride_out(const World& world, const Body& body, const Footing& footing, const Player& player) {
    const FinePoint stride = player.velocity.across() + player.push;
    const auto attempt = [&](std::int64_t sixteenths) {
        const FinePoint target = body.position + scaled(stride, sixteenths, 16);
        return move_body(world.level, world.collision, body,
                         {std::clamp(target.x, -farthest, farthest), std::clamp(target.y, -farthest, farthest)});
    };
    MoveResult move = attempt(16);
    const Fine foreseen = std::max(player.velocity.up(), 0);
    if (move.slope_rise <= 0 || move.slope_rise - move.seam_rise <= foreseen + fine_per_unit || !player.grounded ||
        !world.level.slope_settings.gravity)
        return move;
    const std::int64_t most_rise =
        foreseen + std::int64_t{length_of(stride)} * std::max(footing.hold, fixed_one / 2) / fixed_one;
    for (int sixteenths = 14; move.slope_rise - move.seam_rise > most_rise + fine_per_unit && sixteenths >= 0;
         sixteenths -= 2) {
        move = attempt(sixteenths);
    }
    return move;
}

/// A body in the way cancels the whole move, with no sliding; one underfoot is a ledge. Returns the first.
Actor meet_bodies(const World& world, const Body& body, const Player& player, MoveResult& move) {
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

/// A slider leaves the ground wherever it falls away faster than a body falls. So does a skater, at a ledge or
/// when going faster than legs can run.
bool takes_off(const MoveResult& move, const Player& player, const Physics& physics, Fine gravity) {
    if (player.stance == Stance::firm || player.velocity.up() - gravity - move.slope_rise <= 2 * fine_per_unit)
        return false;
    return player.stance == Stance::sliding || move.support.is_ledge || move.support.polygon != move.polygon ||
           length_of(player.velocity) > physics.running.max_forward_speed * Velocity::per_fine * 5 / 4;
}

/// On a slope a fall is turned along the ground, and there is no bounce.
void land(const World& world, const PhysicsConstants& gait, Player& player) {
    const Gradient grade = world.level.polygons[player.support.polygon].floor.surface.gradient_at(player.position);
    if (grade == Gradient{} || player.support.is_ledge || player.support.polygon != player.polygon) {
        player.velocity.z = 0;
        return;
    }
    const Fine fall = std::min(player.vertical_speed, 0);
    player.feet = std::min(player.feet - fall, player.support.floor);
    const bool holds = footing_under(world, body_of(player, gait), player).stance == Stance::firm;
    if (holds && world.level.slope_settings.gravity) {
        player.push = player.push + scaled(grade, fall, fixed_one + dot(grade, grade) / fixed_one);
    }
    player.velocity.z =
        holds || !world.level.slope_settings.gravity ? 0 : player.vertical_speed * Velocity::per_fine;
    player.vertical_speed = holds ? player.vertical_speed - fall : 0;
}

/// Crosses the map, and lets the slope carry the feet: Marathon's spring then sees only the real steps.
void travel(const World& world, const PhysicsConstants& gait, const MoveResult& move, Fine gravity,
            Player& player) {
    const bool meets_drop = move.support.floor - move.slope_rise < player.support.floor - fine_per_unit;
    const bool was_grounded = player.grounded;
    player.velocity = clipped(player.velocity, move.blocks);
    const bool launches = was_grounded && takes_off(move, player, world.physics, gravity);

    if (launches) {
        player.feet += player.velocity.up();
    } else if (was_grounded) {
        player.feet += move.slope_rise;
        player.eye_lag -= move.seam_rise;
        const Fine unforeseen = move.slope_rise - player.velocity.up();
        if (player.stance == Stance::sliding && unforeseen > 1)
            player.velocity = after_climbing(player.velocity, unforeseen, gravity);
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
    if (!was_grounded && player.grounded) land(world, gait, player);

    const Fine ceiling = world.level.polygons[move.polygon].ceiling.surface.height_at(move.position);
    const Fine highest_feet = std::max(ceiling - gait.height, move.support.floor);
    if (world.collision.surroundings[move.polygon].has_slopes && player.feet > highest_feet) {
        player.feet = highest_feet;
        player.vertical_speed = std::min(player.vertical_speed, 0);
    }
}

/// Which ledges a body touches depends on the height of its feet. So one could lift a body that is standing still,
/// let go of it, and lift it again, for ever.
bool loses_ledge_in_place(const World& world, const MoveResult& move, const Player& player) {
    const auto can_move = [&](Index polygon) { return std::ranges::binary_search(world.moving_polygons, polygon); };
    return move.position == player.position && move.support.floor < player.support.floor &&
           player.support.is_ledge && player.support.polygon != player.polygon &&
           world.collision.surroundings[player.polygon].has_slopes && !can_move(player.polygon) &&
           !can_move(player.support.polygon);
}

/// Travels on ice or down a slide with no help from the legs, so that nothing may add to the body's energy.
void coast(const World& world, const PhysicsConstants& gait, MoveResult move, Fine gravity, Player& player) {
    const bool is_lifted_by_platform = floor_under(world.level, player.spot()) > player.support.floor;
    if (player.grounded && player.push == FinePoint{} && !is_lifted_by_platform &&
        stalls(player.velocity, move, player.support.floor, gravity))
        move = {player.polygon, player.position, player.support, 0, 0, {.is_wedged = true}};
    const Fine step = move.support.floor - move.slope_rise - std::max(player.feet, player.support.floor);
    travel(world, gait, move, gravity, player);
    if (step > fine_per_unit && !is_lifted_by_platform)
        player.velocity = after_climbing(player.velocity, step, gravity);
}

void bob(const PhysicsConstants& gait, Fine gap, Player& player) {
    if (!player.is_alive()) {
        player.eye_height = std::max(player.eye_height - to_fine(32), to_fine(100));
        return;
    }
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
    const std::int64_t top_pace = std::max(gait.max_forward_speed, 1);
    player.eye_height =
        gait.height - gait.eye_below_top + static_cast<Fine>(swing * std::min(pace, 2 * top_pace) / top_pace);
    player.eye_lag = accelerated(player.eye_lag, 0, {.deceleration = eye_lag_per_tick});
}

}  // namespace

Immersion immersion_of(const World& world, const Player& player) {
    const std::optional<Fine> surface =
        media_height_at(world.level.polygons[player.polygon], world.medias, player.position);
    return {surface && player.feet < *surface, surface && player.eye() < *surface};
}

Actor move_player(const World& world, const PlayerInput& input, Player& player) {
    const Immersion immersion = immersion_of(world, player);
    const bool swims = immersion.eye && input.holds(ActionFlag::run) && world.settings.play.player.can_swim;
    const PhysicsConstants& gait =
        input.holds(ActionFlag::run) && !swims ? world.physics.running : world.physics.walking;
    const Fine gravity = gravity_for(world, gait, immersion);
    const Fine gap = player.feet - player.support.floor;
    // In the air the stance stays as it was; a swimmer's is firm.
    const Body standing = body_under_input(world, gait, gravity, input, player);
    const Footing footing = player.grounded ? footing_under(world, standing, player)
                                            : Footing{immersion.eye ? Stance::firm : player.stance};
    take_stance(footing.stance, player);

    update_turn_rates(gait, input, player);
    // Among slopes a body can be left a hair above its floor in every tick, and must still be able to brake.
    const bool can_brake = standing.coasting && player.grounded && gap < settling_distance &&
                           world.collision.surroundings[player.polygon].has_slopes;
    if (footing.stance == Stance::firm && (gap <= 0 || immersion.eye || can_brake))
        update_walk_speeds(gait, input, player);
    accelerate_vertically(gait, gravity, immersion, swims, gap, player);
    turn(input, world.pitch_limit, player);
    if (footing.stance == Stance::firm) {
        walk(footing, world.level.slope_settings, player);
    } else if (player.grounded) {
        player.velocity = slide_velocity(player.velocity, footing, world.level.slope_settings, gait, gravity, input,
                                         to_whole_angle(player.yaw));
    }
    meet_floor_and_ceiling(gait, world.physics.is_marathon_1 ? gravity : gait.climb_acceleration, gap, player);

    player.feet = std::clamp(player.feet + player.vertical_speed, -farthest, farthest);
    if (swims && player.feet > player.support.floor) player.grounded = false;
    const Body body = body_under_input(world, gait, gravity, input, player);
    MoveResult move = stride_out(world, body, footing, player);
    const Actor bumped = meet_bodies(world, body, player, move);
    if (body.coasting && loses_ledge_in_place(world, move, player)) move.support = player.support;
    if (body.coasting && footing.stance != Stance::firm) {
        coast(world, gait, move, gravity, player);
    } else {
        travel(world, gait, move, gravity, player);
    }
    const auto traction =
        static_cast<Fine>(std::int64_t{gait.external_deceleration} * std::min(footing.hold, fixed_one) / fixed_one);
    player.push = shortened(player.push, gap <= 0 ? traction : gait.external_deceleration / 4);
    bob(gait, gap, player);
    return bumped;
}

}  // namespace talus
