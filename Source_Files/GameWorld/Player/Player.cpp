#include "GameWorld/Player/Player.h"

#include <utility>

#include "GameWorld/Collision/Move.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Mission.h"
#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/Mechanisms/Terminals.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Player/PlayerPhysics.h"
#include "GameWorld/Weapons/Weapons.h"

namespace talus {
namespace {

void move_and_bump(World& world, const PlayerInput& input, Index index) {
    Player& player = world.players[index];
    const FinePoint position = player.position;
    const Angle yaw = to_whole_angle(player.yaw);
    const Actor bumped = move_player(world, input, player);
    if (bumped.is_monster() &&
        attitude_to(world, world.monsters[bumped.index], Actor::player(index)) == Attitude::hostile)
        consider_target(world, bumped.index, Actor::player(index));

    player.travelled = player.position - position;
    // Height is ignored, since a moving slope lifts and lowers a player who is standing still.
    player.is_still = player.position == position && to_whole_angle(player.yaw) == yaw && player.grounded &&
                      player.vertical_speed == 0;
    if (!player.is_still) stop_recharging(world, player);
}

void handle_action_keys(World& world, const PlayerInput& input, Index index) {
    Player& player = world.players[index];
    if (!std::exchange(player.held_action, input.holds(ActionFlag::action)) && player.held_action)
        use_action_key(world, player);
    if (!std::exchange(player.held_map, input.holds(ActionFlag::map)) && player.held_map) {
        player.shows_map = !player.shows_map;
        world.events.push_back({EventKind::map_toggled, none, player.spot(), index});
    }
}

/// Marathon requires feet exactly at the polygon's floor height. On a slope, the support's height is used instead.
bool stands_on(const Player& player, Index polygon) {
    return player.support.polygon == polygon && player.grounded && player.feet == player.support.floor;
}

TeleportTarget teleport_target_of(const World& world, const Polygon& polygon) {
    if (polygon.type == PolygonType::teleporter) return {.polygon = polygon.parameter};
    if (polygon.type == PolygonType::exit && is_mission_finished(world)) return {.level = polygon.parameter};
    return {};
}

void teleport_to_polygon(World& world, Index index, Index polygon) {
    Player& player = world.players[index];
    const int ticks_left = player.teleport_ticks;
    const FinePoint centre = to_fine(centre_of(world.level.polygons[polygon].corners));
    place_player(world, {.polygon = polygon, .position = centre, .yaw = player.yaw}, player);
    player.teleport_ticks = ticks_left;
    world.events.push_back({EventKind::teleported_in, none, player.spot(), index});
    // A blast with no damage pushes other actors away from the arrival point.
    blast(world, {.type = damage_type::teleporter}, Actor::player(index), player.spot(), units_per_world);
}

void advance_teleport(World& world, Index index) {
    Player& player = world.players[index];
    TeleportTarget& to = player.teleport_to;
    const auto has_target = [&] { return to.level != none || is_index_of(to.polygon, world.level.polygons); };
    if (player.teleport_ticks == 0) {
        if (!has_target() && player.is_still && stands_on(player, player.polygon))
            to = teleport_target_of(world, world.level.polygons[player.polygon]);
        if (!player.is_alive() || !has_target()) return;
        player.teleport_ticks = teleport_duration;
        world.events.push_back({EventKind::teleported_out, none, player.spot(), index});
    } else if (--player.teleport_ticks == teleport_duration / 2 && has_target()) {
        if (to.level == none) return teleport_to_polygon(world, index, to.polygon);
        world.next_level = std::exchange(to, {}).level;
    }
}

}  // namespace

PlayerStart default_start(const Level& level, Index player) {
    const auto is_start = [](const MapObject& object) { return object.kind == ObjectKind::player_start; };
    auto skipped = player % std::max<std::ptrdiff_t>(std::ranges::count_if(level.objects, is_start), 1);
    for (const MapObject& object : level.objects) {
        if (!is_start(object) || skipped-- > 0) continue;
        const Spot spot = spot_of(level, object);
        return {spot.polygon, spot.position, spot.z - floor_under(level, spot),
                (object.facing & (full_turn - 1)) * fine_step};
    }
    const auto roomy = std::ranges::find_if(level.polygons, [](const Polygon& polygon) {
        return !polygon.detached && polygon.headroom_at(fine_centre_of(polygon.corners)) >= fine_per_world;
    });
    const auto index = static_cast<Index>(roomy == level.polygons.end() ? 0 : roomy - level.polygons.begin());
    return {index, fine_centre_of(level.polygons[index].corners)};
}

void place_player(const World& world, const PlayerStart& start, Player& player) {
    assert(is_index_of(start.polygon, world.level.polygons));
    const Polygon& polygon = world.level.polygons[start.polygon];
    const PhysicsConstants& constants = world.physics.walking;
    player = {.polygon = start.polygon,
              .position = start.position,
              .feet = polygon.floor.surface.height_at(start.position) + start.height,
              .yaw = normalized_angle(start.yaw),
              .pitch = std::clamp(start.pitch, -world.pitch_limit, world.pitch_limit),
              .grounded = start.height <= 0,
              .eye_height = constants.height - constants.eye_below_top,
              .vitals = player.vitals,
              .arsenal = player.arsenal,
              .brought = player.brought,
              .death = player.death,
              .death_tick = player.death_tick,
              .shows_map = player.shows_map};
    const Body body{player.polygon, player.position, player.feet, constants.height, player.grounded};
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

void strip(World& world, Index player) {
    Player& stripped = world.players[player];
    const auto is_melee = [&](Index item) {
        return std::ranges::any_of(world.physics.weapons, [item](const WeaponType& weapon) {
            return weapon.item == item && weapon.weapon_class == WeaponClass::melee;
        });
    };
    for (Index item = 0; item < count_of(stripped.vitals.items); ++item) {
        if (!is_melee(item)) stripped.vitals.items[item] = 0;
    }
    stripped.vitals.health = std::min(stripped.vitals.health, world.settings.play.player.stripped_health);
    stripped.arsenal = {};
}

void restore_persistent_state(World& world, const PersistentPlayerState& state, Index player) {
    Player& arrival = world.players[player];
    arrival.brought = state;
    arrival.vitals.oxygen = state.vitals.oxygen;
    arrival.vitals.health = state.vitals.health;
    arrival.vitals.power_up_ticks = state.vitals.power_up_ticks;
    if ((world.level.environment & Level::rebellion) != 0) {
        strip(world, player);
        return;
    }
    arrival.vitals.items = state.vitals.items;
    // This level's physics may have fewer weapons, so the current weapon is raised afresh.
    arrival.arsenal = {.wanted = state.weapon, .rounds = state.rounds};
}

void read_terminal(World& world, const PlayerInput& keys, Index player) {
    Player& reader = world.players[player];
    advance_terminal(world, keys, player, reader.reading);
    // The key press that closes a terminal must not also act on the level.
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
    move_and_bump(world, input, index);
    for (int& ticks : player.vitals.power_up_ticks) ticks = std::max(ticks - 1, 0);
    breathe(world, input, player);
    if (player.is_alive()) pick_up_items(world, index);
    advance_weapons(world, input, index);
    if (!was_reading) handle_action_keys(world, input, index);

    apply_polygon_damage(world, Actor::player(index), player.support.polygon,
                         stands_on(player, player.support.polygon));
    advance_teleport(world, index);
    update_immersion(world, player);
}

}  // namespace talus
