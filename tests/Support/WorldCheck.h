// Checks the invariants of a whole World. Tests call it after ticks.
#pragma once

#include <fmt/core.h>
#include <stdexcept>
#include <string>

#include "GameWorld/Objects/Props.h"
#include "GameWorld/Simulation.h"

namespace talus::test {

/// Describes an object that is outside its polygon, or more than `tolerance` beyond its floor or ceiling.
inline std::string find_position_fault(const World& world, std::string_view what, const Spot& spot,
                                       Fine tolerance) {
    const Polygon& polygon = world.level.polygons.at(spot.polygon);
    const Point place = to_units(spot.position);
    const Fine floor = floor_under(world.level, spot);
    const bool is_inside = contains(polygon.corners, place) || is_near_an_edge(place, polygon.corners, 4);
    if (is_inside && spot.z >= floor - tolerance &&
        spot.z <= floor + std::max(polygon.headroom_at(spot.position), 0) + tolerance)
        return {};
    return fmt::format("{} at {},{},{} is {} polygon {}. ", what, place.x, place.y, to_units(spot.z),
                       is_inside ? "above or below" : "outside", spot.polygon);
}

inline std::string find_body_faults(const World& world) {
    std::string found;
    // Marathon's floor is a spring. A landing presses into it, and it lifts a player who walks into a step with no
    // side, however high the step.
    for (const Player& player : world.players) {
        const auto lacks_a_side = [&](const Edge& edge) {
            const Line& line = world.level.lines[edge.line];
            return edge.neighbour != none && line.sides[line.polygons[0] == player.polygon ? 1 : 0] == none;
        };
        const bool is_being_lifted =
            !world.has_slopes &&
            (player.vertical_speed > 0 ||
             std::ranges::any_of(world.level.polygons[player.polygon].edges, lacks_a_side)) &&
            (player.sunk || player.support.polygon != player.polygon);
        found += find_position_fault(world, "A player", player.spot(), (is_being_lifted ? 64 : 1) * fine_per_world);
    }
    for (const Monster& monster : world.monsters) {
        if (monster.exists()) found += find_position_fault(world, "A monster", monster.spot, 0);
    }
    for (const Corpse& corpse : world.corpses) found += find_position_fault(world, "A corpse", corpse.spot, 0);
    for (const Item& item : world.items) found += find_position_fault(world, "An item", item.spot, fine_per_world);
    return found;
}

/// Handles rely on unique ids, and the Actors stored in the state must name existing slots.
inline std::string find_reference_faults(const World& world) {
    std::vector<std::int32_t> ids;
    const auto collect_ids = [&](const auto&... pools) {
        (std::ranges::for_each(pools,
                               [&](const GameObject& object) {
                                   if (object.type != none) ids.push_back(object.id);
                               }),
         ...);
    };
    collect_ids(world.monsters, world.projectiles, world.effects, world.items, world.scenery, world.corpses);
    std::ranges::sort(ids);
    if (std::ranges::adjacent_find(ids) != ids.end() || (!ids.empty() && ids.back() >= world.next_id))
        return "An object's id is used twice. ";

    const auto is_in_range = [&](Actor actor) {
        const std::array counts{0, count_of(world.players), count_of(world.monsters), count_of(world.scenery)};
        return !actor.exists() || (actor.index >= 0 && actor.index < counts[static_cast<int>(actor.kind)]);
    };
    for (const Monster& monster : world.monsters) {
        const bool needs_target = monster.lock != TargetLock::unlocked || monster.target.exists();
        if (needs_target && (!is_in_range(monster.target) || monster_type_of(world, monster.target) == none))
            return "A monster's target does not exist. ";
    }
    for (const Projectile& projectile : world.projectiles) {
        if (!std::ranges::all_of(std::array{projectile.owner, projectile.target, projectile.victim}, is_in_range))
            return "A projectile refers to an actor that never existed. ";
    }
    return {};
}

inline std::string find_broad_phase_faults(const World& world) {
    BroadPhase bodies = world.bodies;
    bodies.update(world);
    const auto is_indexed = [&](Actor actor) {
        const FinePoint position = spot_of(world, actor).position;
        bool is_found = false;
        bodies.for_each_near(
            position, position, 0, [&](const BroadPhase::Entry& entry) { return entry.actor == actor; },
            [&](const BroadPhase::Entry& entry) { is_found = entry.position == position; });
        return is_found;
    };
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        if (is_indexed(Actor::monster(i)) != world.monsters[i].is_alive())
            return "The broad phase is wrong about a monster. ";
    }
    for (Index i = 0; i < count_of(world.scenery); ++i) {
        const Actor scenery{ActorKind::scenery, i};
        if (is_indexed(scenery) != is_solid(world, scenery)) return "The broad phase is wrong about scenery. ";
    }
    return {};
}

/// Compares the collision lists and the path finder with newly built ones. This is slow.
inline std::string find_level_cache_faults(const World& world) {
    WorldCaches fresh(world.level, world.physics, world.rules, world.surface_overrides);
    const auto is_same = [](const NearbyGeometry& a, const NearbyGeometry& b) {
        return a.has_slopes == b.has_slopes && a.points == b.points &&
               std::ranges::equal(a.faces, b.faces, {}, &CollisionFace::line, &CollisionFace::line);
    };
    if (fresh.moving_polygons != world.moving_polygons || fresh.has_slopes != world.has_slopes ||
        !std::ranges::equal(fresh.collision.surroundings, world.collision.surroundings, is_same))
        return "The collision lists are stale. ";

    const auto hunter = std::ranges::find_if(
        world.monsters, [](const Monster& monster) { return monster.lock == TargetLock::locked; });
    if (hunter == world.monsters.end()) return {};
    const auto path_from = [&](PathFinder path_finder) {
        Random random;
        const PathQuery query{.start = {hunter->spot.polygon, hunter->spot.position}, .goal = hunter->last_known};
        return path_finder
            .find_path({world.level, world.collision.junctions, world.platforms}, world.nav_agents[hunter->type],
                       query, random)
            .polygons;
    };
    return path_from(world.path_finder) == path_from(fresh.path_finder) ? "" : "The navigation graph is stale. ";
}

/// Describes the broken invariants; empty if there are none. The level's caches are checked every 128 ticks.
inline std::string find_world_fault(const World& world) {
    const std::string found = find_body_faults(world) + find_reference_faults(world) +
                              find_broad_phase_faults(world) +
                              (world.ticks % 128 == 0 ? find_level_cache_faults(world) : "");
    return found.empty() ? found : fmt::format("In tick {}: {}", world.ticks, found);
}

/// Runs a tick, and throws if it breaks an invariant.
inline void checked_tick(World& world, std::span<const PlayerInput> inputs, TickHooks* hooks = nullptr) {
    tick(world, inputs, hooks);
    if (const std::string fault = find_world_fault(world); !fault.empty()) throw std::logic_error(fault);
}

}  // namespace talus::test
