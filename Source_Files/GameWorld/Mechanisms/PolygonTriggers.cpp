#include "GameWorld/Mechanisms/PolygonTriggers.h"

#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Motions.h"
#include "GameWorld/World/LevelChange.h"

namespace talus {
namespace {

void start_lift(World& world, const Polygon& polygon, PlatformFlag who_operates) {
    if (polygon.type != PolygonType::platform) return;
    const Platform& platform = world.level.platforms[polygon.parameter];
    if (!platform.has(PlatformFlag::is_door) && platform.has(who_operates))
        switch_platform(world, polygon.parameter, true);
}

void trigger_light(World& world, const Polygon& polygon) {
    if (polygon.type == PolygonType::light_on_trigger || polygon.type == PolygonType::light_off_trigger)
        switch_light(world, polygon.parameter, polygon.type == PolygonType::light_on_trigger);
}

}  // namespace

void enter_polygon(World& world, Index polygon, Index from) {
    trigger_motions_in(world, polygon, from);
    const Polygon& entered = world.level.polygons[polygon];
    start_lift(world, entered, PlatformFlag::is_player_controllable);
    trigger_light(world, entered);
    if (entered.type == PolygonType::platform_on_trigger || entered.type == PolygonType::platform_off_trigger)
        switch_platform(world, platform_in(world.level, entered.parameter),
                        entered.type == PolygonType::platform_on_trigger);
    if (entered.type == PolygonType::must_be_explored) change_level(world, MarkExplored{polygon});
}

void enter_as_monster(World& world, Index polygon) {
    start_lift(world, world.level.polygons[polygon], PlatformFlag::is_monster_controllable);
    trigger_light(world, world.level.polygons[polygon]);
}

}  // namespace talus
