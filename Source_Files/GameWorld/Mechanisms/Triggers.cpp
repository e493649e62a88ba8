#include "GameWorld/Mechanisms/Triggers.h"

#include "GameWorld/Mechanisms/Mission.h"
#include "GameWorld/Mechanisms/Switching.h"
#include "GameWorld/Player/Vitals.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

constexpr Damage minor_harm{.type = 17, .flags = Damage::alien, .base = 15};
constexpr Damage major_harm{.type = 19, .flags = Damage::alien, .base = 7};

/// Marathon asks for feet exactly at the floor's height, which a slope would rarely give.
bool stands_on(const Player& player, Index polygon) {
    return player.support.polygon == polygon && player.grounded && player.feet == player.support.floor;
}

bool leads_somewhere(const World& world, const Polygon& polygon) {
    if (polygon.type == PolygonType::teleporter) return is_index_of(polygon.parameter, world.level.polygons);
    return polygon.type == PolygonType::exit && is_mission_finished(world);
}

}  // namespace

void enter_polygon(World& world, Index polygon, Index from) {
    trigger_motions_in(world, polygon, from);
    Polygon& entered = world.level.polygons[polygon];
    switch (entered.type) {
        case PolygonType::platform: {
            const Platform& platform = world.level.platforms[entered.parameter];
            if (!platform.has(PlatformFlag::is_door) && platform.has(PlatformFlag::player_operates)) {
                switch_platform(world, entered.parameter, true);
            }
            break;
        }
        case PolygonType::light_on:
        case PolygonType::light_off:
            switch_light(world, entered.parameter, entered.type == PolygonType::light_on);
            break;
        case PolygonType::platform_on:
        case PolygonType::platform_off:
            switch_platform(world, platform_in(world.level, entered.parameter),
                            entered.type == PolygonType::platform_on);
            break;
        case PolygonType::must_be_explored: entered.type = PolygonType::normal; break;
        default: break;
    }
}

void suffer_from_floor(World& world, Player& player) {
    const Index flooder = flooder_of(world.level, player.support.polygon);
    const PolygonType type = world.level.polygons[flooder != none ? flooder : player.support.polygon].type;
    if (type == PolygonType::minor_harm && world.ticks % 16 == 0 && stands_on(player, player.support.polygon)) {
        hurt(world, minor_harm, player);
    }
    if (type == PolygonType::major_harm && world.ticks % 8 == 0) hurt(world, major_harm, player);
}

void advance_teleport(World& world, Player& player) {
    if (player.teleport_ticks == 0) {
        if (player.is_alive() && player.is_still && stands_on(player, player.polygon) &&
            leads_somewhere(world, world.level.polygons[player.polygon])) {
            player.teleport_ticks = teleport_duration;
            player.teleporter = player.polygon;
        }
        return;
    }
    const int ticks_left = --player.teleport_ticks;
    if (ticks_left != teleport_duration / 2) return;
    const Polygon& teleporter = world.level.polygons[player.teleporter];
    if (teleporter.type == PolygonType::exit) {
        world.next_level = teleporter.parameter;
        return;
    }
    const FinePoint centre = to_fine(centre_of(world.level.polygons[teleporter.parameter].corners));
    place_player(world, {.polygon = teleporter.parameter, .position = centre, .yaw = player.yaw}, player);
    player.teleport_ticks = ticks_left;
}

}  // namespace talus
