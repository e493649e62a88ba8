#include "MapEditing/Reachability/MonsterReachability.h"

#include <algorithm>
#include <set>
#include <utility>

#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Simulation.h"

namespace talus {

std::vector<bool> polygons_open_to(const Level& level, const NavAgent& agent, std::span<const Waypoint> starts) {
    const std::vector<Junction> junctions = find_junctions(level);
    std::vector<PlatformState> platforms;
    platforms.reserve(level.platforms.size());
    for (const Platform& platform : level.platforms) platforms.push_back(start_platform(platform));
    const NavContext lie{level, junctions, platforms};
    NavGraph terrain(level, agent);

    std::vector<bool> is_open(level.polygons.size());
    std::set<std::pair<Index, Index>> seen;
    std::vector<std::pair<Index, Index>> waiting;
    const auto enter = [&](Index polygon, Index region) {
        is_open[polygon] = true;
        if (seen.emplace(polygon, region).second) waiting.emplace_back(polygon, region);
    };
    for (const Waypoint& start : starts) {
        const NavPolygon& interior = terrain.nav_polygon(lie, start.polygon);
        const std::optional<FinePoint> place = interior.nearest_valid_point(level, start.position);
        enter(start.polygon, place ? interior.region_at(level, *place) : none);
    }
    while (!waiting.empty()) {
        const auto [polygon, region] = waiting.back();
        waiting.pop_back();
        for (const NavPortal& gate : terrain.portals_of(lie, polygon)) {
            if (gate.near_region == region)
                enter(level.polygons[polygon].edges[gate.edge].neighbour, gate.far_region);
        }
    }
    return is_open;
}

std::vector<bool> monster_reachability(const Level& level, const Physics& physics) {
    // A world with no geometry is enough to tell how each type travels.
    World rules({.is_marathon_1 = level.is_marathon_1, .slope_settings = level.slope_settings}, physics, {}, 0);
    std::vector<std::pair<NavAgent, std::vector<Waypoint>>> kinds;
    for (const MapObject& object : level.objects) {
        if (object.kind != ObjectKind::monster || !is_index_of(object.type, physics.monsters) ||
            !is_index_of(object.polygon, level.polygons) || is_airborne(physics.monsters[object.type]))
            continue;
        const NavAgent agent = nav_agent_of(rules, object.type);
        auto kind =
            std::find_if(kinds.begin(), kinds.end(), [&](const auto& other) { return other.first == agent; });
        if (kind == kinds.end()) kind = kinds.emplace(kind, agent, std::vector<Waypoint>{});
        kind->second.push_back({object.polygon, to_fine(object.position)});
    }
    std::vector<bool> is_open(kinds.empty() ? 0 : level.polygons.size());
    for (const auto& [agent, starts] : kinds) {
        const std::vector<bool> own = polygons_open_to(level, agent, starts);
        for (Index i = 0; i < count_of(own); ++i) is_open[i] = is_open[i] || own[i];
    }
    return is_open;
}

}  // namespace talus
