#include "bot/Keys.h"

#include <algorithm>
#include <cstdlib>

#include "GameWorld/Player/Locomotion.h"
#include "GameWorld/Player/Steering.h"
#include "bot/Passage.h"

namespace talus::bot {
namespace {

const Gait& gait_for(const World& world, const Input& input) {
    const bool runs = input.holds(Control::run) && !immersion_of(world, world.players[0]).eye;
    return runs ? world.physics.running : world.physics.walking;
}

/// Holds whichever of two keys misses by least, or neither.
template <typename Miss>
void hold_best(Control positive, Control negative, Input& input, const Miss& miss) {
    int best = 0;
    for (const int axis : {1, -1}) {
        if (std::abs(miss(axis)) < std::abs(miss(best))) best = axis;
    }
    if (best != 0) input.hold(best > 0 ? positive : negative);
}

/// x is forward and y rightward.
FinePoint as_the_body_sees(const Player& player, FinePoint v) {
    return turned(v, -whole_steps(player.yaw) & (full_turn - 1));
}

FinePoint own_speeds(const Player& player) {
    return player.stance == Stance::firm ? FinePoint{player.forward_speed, player.rightward_speed}
                                         : as_the_body_sees(player, player.velocity.across());
}

void sidestep(const Gait& gait, Fine speed, Fine wanted, Input& input) {
    hold_best(Control::right, Control::left, input, [&](int axis) {
        constexpr Fine any = fine_per_world;
        return driven(speed, axis, {-any, any, gait.acceleration, gait.braking}) - wanted;
    });
}

void swing(const Gait& gait, FineAngle rate, FineAngle off, Control positive, Control negative, Input& input) {
    const Drive rates{-gait.top_turn_rate, gait.top_turn_rate, gait.turn_acceleration,
                      std::max(gait.turn_braking, fine_step / 8)};
    hold_best(positive, negative, input, [&](int axis) {
        FineAngle miss = off;
        for (FineAngle next = driven(rate, axis, rates); next != 0; next = driven(next, 0, rates)) miss -= next;
        return miss;
    });
}

}  // namespace

void drive(const World& world, FinePoint velocity, Input& input) {
    const Player& player = world.players[0];
    const Gait& gait = gait_for(world, input);
    FinePoint wanted = as_the_body_sees(player, velocity - player.push);
    const Fine top = wanted.x > 0 ? gait.top_forward : gait.top_backward;
    if (std::abs(wanted.x) > top) wanted = scaled(wanted, top, std::abs(wanted.x));
    if (std::abs(wanted.y) > gait.top_sideways) wanted = scaled(wanted, gait.top_sideways, std::abs(wanted.y));

    const FinePoint speeds = own_speeds(player);
    hold_best(Control::forward, Control::backward, input, [&](int axis) {
        return driven(speeds.x, axis,
                      {-fine_per_world, std::max(gait.top_forward, speeds.x), gait.acceleration, gait.braking}) -
               wanted.x;
    });
    sidestep(gait, speeds.y, wanted.y, input);
}

Fine speed_to_stop_in(const World& world, Fine distance) {
    const std::int64_t hold = std::clamp(hold_at(world, world.players[0].polygon), fixed_one / 50, fixed_one);
    return static_cast<Fine>(
        rounded_root(std::int64_t{distance} * world.physics.running.braking * hold / fixed_one));
}

void approach(const World& world, FinePoint place, Input& input) {
    const FinePoint toward = place - world.players[0].position;
    const Fine distance = length_of(toward);
    drive(world,
          distance < wu(0.05) ? FinePoint{}
                              : scaled(toward, std::min(speed_to_stop_in(world, distance), distance / 3), distance),
          input);
}

void charge_at(const World& world, FinePoint place, Input& input) {
    const Player& player = world.players[0];
    const FinePoint toward = as_the_body_sees(player, place - player.position);
    const FinePoint speeds = own_speeds(player);
    face(world, place, input);
    if (toward.x <= std::abs(toward.y)) return;
    input.hold(Control::forward);
    sidestep(gait_for(world, input), speeds.y, scaled(toward, std::max(speeds.x, 0), toward.x).y, input);
}

Angle turn_to(const World& world, Angle yaw, Input& input) {
    const Player& player = world.players[0];
    // Motion and shots take the yaw rounded down, so the middle of a step is aimed for.
    const FineAngle off =
        wrapped(yaw * fine_step + fine_step / 2 - player.yaw + fine_full_turn / 2) - fine_full_turn / 2;
    swing(gait_for(world, input), player.yaw_rate, off, Control::turn_right, Control::turn_left, input);
    return std::abs(turn_between(whole_steps(player.yaw), yaw));
}

Angle look_to(const World& world, Angle pitch, Input& input) {
    const Player& player = world.players[0];
    const FineAngle off = pitch * fine_step - player.pitch;
    swing(gait_for(world, input), player.pitch_rate, off, Control::look_up, Control::look_down, input);
    return whole_steps(std::abs(off) + fine_step / 2);
}

Angle face(const World& world, FinePoint place, Input& input) {
    return turn_to(world, angle_of(place - world.players[0].position), input);
}

void let_go(Control control, Input& input) {
    input.held &= ~Input{}.hold(control).held;
}

}  // namespace talus::bot
