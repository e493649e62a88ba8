#include "Support/Arena.h"

#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/Props.h"
#include "Scenario/Locate.h"

namespace talus::test {

Arena::Arena(const Site& site, Level level, WorldPoint start, double facing_degrees)
    : Walker(site, std::move(level), start, facing_degrees, standard_physics()) {
    populate(world, true);
}

Spot Arena::spot_at(WorldPoint local, double height) const {
    Warnings warnings;
    const Location location = locate(world.level, site().to_map(local), std::nullopt, "test", warnings);
    return spot_on_floor(world.level, location.polygon, location.position).raised_by(world_to_fine(height));
}

WorldVertex Arena::place_of(const Spot& spot) const {
    const WorldPoint local = site().to_local(to_world(spot.position));
    return {local.x, local.y, fine_to_world(spot.z)};
}

Angle Arena::angle(double degrees) const {
    return to_whole_angle(normalized_angle(site().yaw(degrees) + fine_step / 2));
}

Monster& Arena::monster(Index type, WorldPoint local, double facing_degrees) {
    return world.monsters.at(add_monster(world, type, spot_at(local), angle(facing_degrees)));
}

Index Arena::hunter(Index type, WorldPoint local) {
    const Index index = add_monster(world, type, spot_at(local), 0);
    lock_on(world, index, Actor::player(0));
    return index;
}

std::vector<Event> Arena::watch(std::string_view script, EventKind kind) {
    std::vector<Event> seen;
    play(script, [&] {
        for (Event event : world.events) {
            event.amount = static_cast<int>(world.ticks);
            if (event.kind == kind) seen.push_back(event);
        }
    });
    return seen;
}

bool Arena::run_until(int ticks, const std::function<bool()>& condition) {
    const PlayerInput nothing;
    for (; ticks > 0 && !condition(); --ticks) checked_tick(world, {&nothing, 1}, hooks);
    return condition();
}

Arena long_hall() {
    return {Site{}, {{-1, 30, level_at(0), level_at(30), -15, 15}}, {0, 0}};
}

Arena armed_with(Index item) {
    Arena arena = long_hall();
    give_item(arena.world, 0, item);
    arena.run("60 -");
    return arena;
}

Level exactly(Level level) {
    level.slope_settings.exact_pathing = true;
    return level;
}

NavPath route_in(World& world, Index from, Index to, const NavAgent& agent) {
    const auto centre = [&](Index polygon) {
        return Waypoint{polygon, fine_centre_of(world.level.polygons[polygon].corners)};
    };
    return world.path_finder.find_path({world.level, world.collision.junctions, world.platforms}, agent,
                                       {.start = centre(from), .goal = centre(to), .stops_at_goal_polygon = true},
                                       world.random);
}

}  // namespace talus::test
