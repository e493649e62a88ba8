#include "GameWorld/Player/Player.h"

#include <algorithm>
#include <utility>

#include "GameWorld/Mechanisms/Triggers.h"
#include "GameWorld/Monsters/Alarm.h"
#include "GameWorld/Monsters/Kinds.h"
#include "GameWorld/Monsters/Senses.h"
#include "GameWorld/Player/ActionKey.h"
#include "GameWorld/Player/Locomotion.h"
#include "GameWorld/Player/Vitals.h"
#include "GameWorld/Things/Items.h"
#include "GameWorld/Weapons/Handling.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

void move(World& world, const Input& input, Index index) {
    Player& player = world.players[index];
    const FinePoint position = player.position;
    const Angle yaw = whole_steps(player.yaw);
    const Actor bumped = move_player(world, input, player);
    if (bumped.is_monster() &&
        attitude_to(world, world.monsters[bumped.index], Actor::player(index)) == Attitude::hostile)
        consider_target(world, bumped.index, Actor::player(index));

    player.travelled = player.position - position;
    // On a slope that moves, a player who stands still still rises and falls; so height is left out.
    player.is_still = player.position == position && whole_steps(player.yaw) == yaw && player.grounded &&
                      player.vertical_speed == 0;
    if (!player.is_still) player.recharging_side = none;
}

void press_keys(World& world, const Input& input, Index index) {
    Player& player = world.players[index];
    if (!std::exchange(player.held_action, input.holds(Control::action)) && player.held_action)
        use_what_is_ahead(world, player);
    if (!std::exchange(player.held_map, input.holds(Control::map)) && player.held_map) {
        player.shows_map = !player.shows_map;
        world.events.push_back({EventKind::map_toggled, none, player.spot(), index});
    }
}

}  // namespace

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
              .vitals = player.vitals,
              .arsenal = player.arsenal,
              .brought = player.brought,
              .death = player.death,
              .death_tick = player.death_tick,
              .shows_map = player.shows_map};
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

void strip(World& world, Index player) {
    Player& stripped = world.players[player];
    const auto is_melee = [&](Index item) {
        return std::any_of(world.physics.weapons.begin(), world.physics.weapons.end(),
                           [item](const WeaponType& weapon) {
                               return weapon.item == item && weapon.weapon_class == WeaponClass::melee;
                           });
    };
    for (Index item = 0; item < count_of(stripped.vitals.items); ++item) {
        if (!is_melee(item)) stripped.vitals.items[item] = 0;
    }
    stripped.vitals.health = std::min(stripped.vitals.health, world.settings.play.player.stripped_health);
    stripped.arsenal = {};
}

void carry_over(World& world, const Luggage& luggage, Index player) {
    Player& arrival = world.players[player];
    arrival.brought = luggage;
    arrival.vitals.oxygen = luggage.vitals.oxygen;
    arrival.vitals.health = luggage.vitals.health;
    arrival.vitals.power_up_ticks = luggage.vitals.power_up_ticks;
    if ((world.level.environment & Level::rebellion) != 0) {
        strip(world, player);
        return;
    }
    arrival.vitals.items = luggage.vitals.items;
    // This level's physics may have fewer weapons, so the one in hand is taken up afresh.
    arrival.arsenal = {.wanted = luggage.weapon, .rounds = luggage.rounds};
}

void read_terminal(World& world, const Input& keys, Index player) {
    Player& reader = world.players[player];
    advance_terminal(world, keys, player, reader.reading);
    // The press that closes it is not also a new one.
    reader.held_action = keys.holds(Control::action);
    reader.held_map = keys.holds(Control::map);
}

void advance_player(World& world, const Input& keys, Player& player) {
    const auto index = index_of(world, player);
    const bool was_reading = player.reading.is_open();
    if (was_reading) read_terminal(world, keys, index);
    const Input input = player.is_alive() && player.teleport_ticks == 0 && !was_reading ? keys : Input{};

    // Triggers fire a tick after the support changes, and for the polygon that the player starts in.
    const Index came_from = std::exchange(player.last_entered, player.support.polygon);
    if (came_from != player.support.polygon && player.is_alive()) {
        enter_polygon(world, player.support.polygon, came_from);
        spring_trigger(world, index, player.support.polygon);
    }
    move(world, input, index);
    for (int& ticks : player.vitals.power_up_ticks) ticks = std::max(ticks - 1, 0);
    breathe(world, input, player);
    if (player.is_alive()) pick_up_items(world, index);
    advance_weapons(world, input, index);
    if (!was_reading) press_keys(world, input, index);

    suffer_from_floor(world, player);
    advance_teleport(world, player);
    feel_liquid(world, player);
}

}  // namespace talus
