#include "GameWorld/Player/Player.h"

#include <algorithm>
#include <utility>

#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/Monsters/Alerts.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Player/ActionKey.h"
#include "GameWorld/Player/PlayerPhysics.h"
#include "GameWorld/Player/Vitals.h"
#include "GameWorld/Simulation.h"
#include "GameWorld/Weapons/Weapons.h"

namespace talus {
namespace {

void move(World& world, const PlayerInput& input, Index index) {
    Player& player = world.players[index];
    const FinePoint position = player.position;
    const Angle yaw = to_whole_angle(player.yaw);
    const Actor bumped = move_player(world, input, player);
    if (bumped.is_monster() &&
        attitude_to(world, world.monsters[bumped.index], Actor::player(index)) == Attitude::hostile)
        consider_target(world, bumped.index, Actor::player(index));

    player.travelled = player.position - position;
    // On a slope that moves, a player who stands still still rises and falls; so height is left out.
    player.is_still = player.position == position && to_whole_angle(player.yaw) == yaw && player.grounded &&
                      player.vertical_speed == 0;
    if (!player.is_still) player.recharging_side = none;
}

void press_keys(World& world, const PlayerInput& input, Index index) {
    Player& player = world.players[index];
    if (!std::exchange(player.held_action, input.holds(ActionFlag::action)) && player.held_action)
        use_action_key(world, player);
    if (!std::exchange(player.held_map, input.holds(ActionFlag::map)) && player.held_map) {
        player.shows_map = !player.shows_map;
        world.events.push_back({EventKind::map_toggled, none, player.spot(), index});
    }
}

}  // namespace

void place_player(const World& world, const PlayerStart& start, Player& player) {
    const Polygon& polygon = world.level.polygons[start.polygon];
    const PhysicsConstants& gait = world.physics.walking;
    player = {.polygon = start.polygon,
              .position = start.position,
              .feet = polygon.floor.surface.height_at(start.position) + start.height,
              .yaw = normalized_angle(start.yaw),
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
    const MoveResult standing = move_body(world.level, world.collision, body, player.position);
    const Support own_floor{player.feet - start.height, polygon.ceiling.surface.height_at(start.position),
                            start.polygon};
    player.support = standing.position == player.position ? standing.support : own_floor;
}

Player spawn_player(const World& world, const PlayerStart& start) {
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

void restore_persistent_state(World& world, const PersistentPlayerState& persistent_state, Index player) {
    Player& arrival = world.players[player];
    arrival.brought = persistent_state;
    arrival.vitals.oxygen = persistent_state.vitals.oxygen;
    arrival.vitals.health = persistent_state.vitals.health;
    arrival.vitals.power_up_ticks = persistent_state.vitals.power_up_ticks;
    if ((world.level.environment & Level::rebellion) != 0) {
        strip(world, player);
        return;
    }
    arrival.vitals.items = persistent_state.vitals.items;
    // This level's physics may have fewer weapons, so the one in hand is taken up afresh.
    arrival.arsenal = {.wanted = persistent_state.weapon, .rounds = persistent_state.rounds};
}

void read_terminal(World& world, const PlayerInput& keys, Index player) {
    Player& reader = world.players[player];
    advance_terminal(world, keys, player, reader.reading);
    // The press that closes it is not also a new one.
    reader.held_action = keys.holds(ActionFlag::action);
    reader.held_map = keys.holds(ActionFlag::map);
}

void advance_player(World& world, const PlayerInput& keys, Player& player) {
    const auto index = index_of(world, player);
    const bool was_reading = player.reading.is_open();
    if (was_reading) read_terminal(world, keys, index);
    const PlayerInput input =
        player.is_alive() && player.teleport_ticks == 0 && !was_reading ? keys : PlayerInput{};

    // Triggers fire a tick after the support changes, and for the polygon that the player starts in.
    const Index came_from = std::exchange(player.last_entered, player.support.polygon);
    if (came_from != player.support.polygon && player.is_alive()) {
        enter_polygon(world, player.support.polygon, came_from);
        fire_monster_trigger(world, index, player.support.polygon);
    }
    move(world, input, index);
    for (int& ticks : player.vitals.power_up_ticks) ticks = std::max(ticks - 1, 0);
    breathe(world, input, player);
    if (player.is_alive()) pick_up_items(world, index);
    advance_weapons(world, input, index);
    if (!was_reading) press_keys(world, input, index);

    suffer_from_floor(world, player);
    advance_teleport(world, player);
    update_immersion(world, player);
}

}  // namespace talus
