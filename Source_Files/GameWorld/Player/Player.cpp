#include "GameWorld/Player/Player.h"

#include <algorithm>
#include <utility>

#include "GameWorld/Mechanisms/Triggers.h"
#include "GameWorld/Player/ActionKey.h"
#include "GameWorld/Player/Locomotion.h"
#include "GameWorld/Player/Vitals.h"
#include "GameWorld/World.h"

namespace talus {

void place_player(const World& world, const Start& start, Player& player) {
    const Polygon& polygon = world.level.polygons[start.polygon];
    const Gait& gait = world.physics.walking;
    player = {.polygon = start.polygon,
              .position = start.position,
              .feet = polygon.floor.surface.height_at(start.position) + start.height,
              .yaw = wrapped(start.yaw),
              .pitch = std::clamp(start.pitch, -world.pitch_limit, world.pitch_limit),
              .grounded = start.height <= 0,
              .eye_height = gait.height - gait.eye_below_top,
              .vitals = player.vitals};
    const Body body{player.polygon, player.position, player.feet, gait.height, player.grounded};
    const Move standing = move_body(world.level, world.collision, body, player.position);
    const Support own_floor{player.feet - start.height, polygon.ceiling.surface.height_at(start.position),
                            start.polygon};
    player.support = standing.position == player.position ? standing.support : own_floor;
}

Player spawn_player(const World& world, const Start& start) {
    Player player;
    place_player(world, start, player);
    return player;
}

Fine height_of(const World& world, const Player& player) {
    return player.is_alive() ? world.physics.walking.height : fine_per_world / 4;
}

void advance_player(World& world, const Input& keys, Player& player) {
    const Input input = player.is_alive() && player.teleport_ticks == 0 ? keys : Input{};
    // Triggers fire a tick after the support changes, and for the polygon that the player starts in.
    const Index came_from = std::exchange(player.last_entered, player.support.polygon);
    if (came_from != player.support.polygon && player.is_alive())
        enter_polygon(world, player.support.polygon, came_from);
    const Player before = player;
    move_player(world, input, player);
    // On a slope that moves, a player who stands still still rises and falls; so height is left out.
    player.is_still = player.position == before.position && whole_steps(player.yaw) == whole_steps(before.yaw) &&
                      player.grounded && player.vertical_speed == 0;
    if (!player.is_still) player.recharging_side = none;

    breathe(world, input, player);
    const bool holds_action = input.holds(Control::action);
    if (!std::exchange(player.held_action, holds_action) && holds_action) use_what_is_ahead(world, player);
    suffer_from_floor(world, player);
    advance_teleport(world, player);
    feel_liquid(world, player);
}

}  // namespace talus
