#include "bot/Controls.h"

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Movement/Steering.h"
#include "GameWorld/Player/PlayerPhysics.h"
#include "bot/Walkability.h"

namespace talus::bot {
namespace {

const PhysicsConstants& constants_for(const World& world, const PlayerInput& input) {
    const bool runs = input.holds(ActionFlag::run) && !immersion_of(world, world.players[0]).eye;
    return runs ? world.physics.running : world.physics.walking;
}

/// Presses whichever of two opposite keys gives the smallest `miss(axis)`, or neither.
template <typename Miss>
void hold_best(ActionFlag positive, ActionFlag negative, PlayerInput& input, const Miss& miss) {
    int best = 0;
    for (const int axis : {1, -1}) {
        if (std::abs(miss(axis)) < std::abs(miss(best))) best = axis;
    }
    if (best != 0) input.hold(best > 0 ? positive : negative);
}

/// Rotates a map vector into the player's frame: x is forward and y is right.
FinePoint to_player_frame(const Player& player, FinePoint v) {
    return rotated(v, -to_whole_angle(player.yaw) & (full_turn - 1));
}

FinePoint own_speeds(const Player& player) {
    return player.stance == Stance::firm ? FinePoint{player.forward_speed, player.rightward_speed}
                                         : to_player_frame(player, player.velocity.across());
}

void sidestep(const PhysicsConstants& constants, Fine speed, Fine wanted, PlayerInput& input) {
    hold_best(ActionFlag::right, ActionFlag::left, input, [&](int axis) {
        constexpr Fine any = fine_per_world;
        return accelerated(speed, axis, {-any, any, constants.acceleration, constants.deceleration}) - wanted;
    });
}

void turn_by(const PhysicsConstants& constants, FineAngle rate, FineAngle off, ActionFlag positive,
             ActionFlag negative, PlayerInput& input) {
    const AxisRates rates{-constants.max_angular_speed, constants.max_angular_speed, constants.angular_acceleration,
                          std::max(constants.angular_deceleration, fine_step / 8)};
    hold_best(positive, negative, input, [&](int axis) {
        FineAngle miss = off;
        for (FineAngle next = accelerated(rate, axis, rates); next != 0; next = accelerated(next, 0, rates))
            miss -= next;
        return miss;
    });
}

}  // namespace

void drive(const World& world, FinePoint velocity, PlayerInput& input) {
    const Player& player = world.players[0];
    const PhysicsConstants& constants = constants_for(world, input);
    FinePoint wanted = to_player_frame(player, velocity - player.push);
    const Fine top = wanted.x > 0 ? constants.max_forward_speed : constants.max_backward_speed;
    if (std::abs(wanted.x) > top) wanted = scaled(wanted, top, std::abs(wanted.x));
    if (std::abs(wanted.y) > constants.max_sideways_speed)
        wanted = scaled(wanted, constants.max_sideways_speed, std::abs(wanted.y));

    const FinePoint speeds = own_speeds(player);
    hold_best(ActionFlag::forward, ActionFlag::backward, input, [&](int axis) {
        return accelerated(speeds.x, axis,
                           {-fine_per_world, std::max(constants.max_forward_speed, speeds.x),
                            constants.acceleration, constants.deceleration}) -
               wanted.x;
    });
    sidestep(constants, speeds.y, wanted.y, input);
}

Fine speed_to_stop_in(const World& world, Fine distance) {
    const std::int64_t hold = std::clamp(traction_at(world, world.players[0].polygon), fixed_one / 50, fixed_one);
    return static_cast<Fine>(
        rounded_sqrt(std::int64_t{distance} * world.physics.running.deceleration * hold / fixed_one));
}

void approach(const World& world, FinePoint place, PlayerInput& input) {
    const FinePoint toward = place - world.players[0].position;
    const Fine distance = length_of(toward);
    drive(world,
          distance < wu(0.05) ? FinePoint{}
                              : scaled(toward, std::min(speed_to_stop_in(world, distance), distance / 3), distance),
          input);
}

void charge_at(const World& world, FinePoint place, PlayerInput& input) {
    const Player& player = world.players[0];
    const FinePoint toward = to_player_frame(player, place - player.position);
    const FinePoint speeds = own_speeds(player);
    face(world, place, input);
    if (toward.x <= std::abs(toward.y)) return;
    input.hold(ActionFlag::forward);
    sidestep(constants_for(world, input), speeds.y, scaled(toward, std::max(speeds.x, 0), toward.x).y, input);
}

Angle turn_to(const World& world, Angle yaw, PlayerInput& input) {
    const Player& player = world.players[0];
    // Movement and shots round the yaw down to a whole step, so aim at the middle of the step.
    const FineAngle off =
        normalized_angle(yaw * fine_step + fine_step / 2 - player.yaw + fine_full_turn / 2) - fine_full_turn / 2;
    turn_by(constants_for(world, input), player.yaw_rate, off, ActionFlag::turn_right, ActionFlag::turn_left,
            input);
    return std::abs(angle_delta(to_whole_angle(player.yaw), yaw));
}

Angle look_to(const World& world, Angle pitch, PlayerInput& input) {
    const Player& player = world.players[0];
    const FineAngle off = pitch * fine_step - player.pitch;
    turn_by(constants_for(world, input), player.pitch_rate, off, ActionFlag::look_up, ActionFlag::look_down, input);
    return to_whole_angle(std::abs(off) + fine_step / 2);
}

Angle face(const World& world, FinePoint place, PlayerInput& input) {
    return turn_to(world, angle_of(place - world.players[0].position), input);
}

void release(ActionFlag control, PlayerInput& input) {
    input.held &= ~PlayerInput{}.hold(control).held;
}

}  // namespace talus::bot
