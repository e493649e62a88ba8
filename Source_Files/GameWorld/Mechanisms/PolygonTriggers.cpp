#include "GameWorld/Mechanisms/PolygonTriggers.h"

#include <utility>
#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Mechanisms/Mission.h"
#include "GameWorld/Mechanisms/Switches.h"
#include "GameWorld/Player/Vitals.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// Throws bodies away from where a player arrives, and does no harm.
constexpr DamageDefinition arrival_shove{.type = damage_type::teleporter};

/// Marathon asks for feet exactly at the floor's height, which a slope would rarely give.
bool stands_on(const Player& player, Index polygon) {
    return player.support.polygon == polygon && player.grounded && player.feet == player.support.floor;
}

TeleportTarget destination_from(const World& world, const Polygon& polygon) {
    if (polygon.type == PolygonType::teleporter) return {.polygon = polygon.parameter};
    return polygon.type == PolygonType::exit && is_mission_finished(world)
               ? TeleportTarget{.level = polygon.parameter}
               : TeleportTarget{};
}

void start_lift(World& world, const Polygon& polygon, PlatformFlag who_operates) {
    if (polygon.type != PolygonType::platform) return;
    const Platform& platform = world.level.platforms[polygon.parameter];
    if (!platform.has(PlatformFlag::is_door) && platform.has(who_operates))
        switch_platform(world, polygon.parameter, true);
}

void switch_its_light(World& world, const Polygon& polygon) {
    if (polygon.type == PolygonType::light_on_trigger || polygon.type == PolygonType::light_off_trigger)
        switch_light(world, polygon.parameter, polygon.type == PolygonType::light_on_trigger);
}

void arrive(World& world, Index index, Index polygon) {
    Player& player = world.players[index];
    const int ticks_left = player.teleport_ticks;
    place_player(world,
                 {.polygon = polygon,
                  .position = to_fine(centre_of(world.level.polygons[polygon].corners)),
                  .yaw = player.yaw},
                 player);
    player.teleport_ticks = ticks_left;
    world.events.push_back({EventKind::teleported_in, none, player.spot(), index});
    blast(world, arrival_shove, Actor::player(index), player.spot(), units_per_world);
}

}  // namespace

void enter_polygon(World& world, Index polygon, Index from) {
    trigger_motions_in(world, polygon, from);
    Polygon& entered = world.level.polygons[polygon];
    start_lift(world, entered, PlatformFlag::is_player_controllable);
    switch_its_light(world, entered);
    if (entered.type == PolygonType::platform_on_trigger || entered.type == PolygonType::platform_off_trigger)
        switch_platform(world, platform_in(world.level, entered.parameter),
                        entered.type == PolygonType::platform_on_trigger);
    if (entered.type == PolygonType::must_be_explored) entered.type = PolygonType::normal;
}

void enter_as_monster(World& world, Index polygon) {
    start_lift(world, world.level.polygons[polygon], PlatformFlag::is_monster_controllable);
    switch_its_light(world, world.level.polygons[polygon]);
}

void suffer_from_floor(World& world, Player& player) {
    apply_polygon_damage(world, Actor::player(index_of(world, player)), player.support.polygon,
                         stands_on(player, player.support.polygon));
}

void advance_teleport(World& world, Player& player) {
    const auto index = index_of(world, player);
    TeleportTarget& to = player.teleport_to;
    const auto leads_somewhere = [&] { return to.level != none || is_index_of(to.polygon, world.level.polygons); };
    if (player.teleport_ticks == 0) {
        if (!leads_somewhere() && player.is_still && stands_on(player, player.polygon))
            to = destination_from(world, world.level.polygons[player.polygon]);
        if (!player.is_alive() || !leads_somewhere()) return;
        player.teleport_ticks = teleport_duration;
        world.events.push_back({EventKind::teleported_out, none, player.spot(), index});
    } else if (--player.teleport_ticks == teleport_duration / 2 && leads_somewhere()) {
        if (to.level == none) {
            arrive(world, index, to.polygon);
        } else {
            world.next_level = std::exchange(to, {}).level;
        }
    }
}

}  // namespace talus
