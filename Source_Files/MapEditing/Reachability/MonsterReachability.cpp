#include "MapEditing/Reachability/MonsterReachability.h"

#include <algorithm>
#include <set>
#include <utility>

#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Simulation.h"

namespace talus {

std::vector<bool> polygons_reachable_by(const Level& level, const NavAgent& agent,
                                        std::span<const Waypoint> starts) {
    const std::vector<Junction> junctions = find_junctions(level);
    std::vector<PlatformState> platforms(level.platforms.size());
    std::ranges::transform(level.platforms, platforms.begin(), start_platform);
    const NavContext context{level, junctions, platforms};
    NavGraph graph(level, agent);

    std::vector<bool> is_open(level.polygons.size());
    std::set<std::pair<Index, Index>> seen;
    std::vector<std::pair<Index, Index>> waiting;
    const auto enter = [&](Index polygon, Index region) {
        is_open[polygon] = true;
        if (seen.emplace(polygon, region).second) waiting.emplace_back(polygon, region);
    };
    for (const Waypoint& start : starts) {
        const NavPolygon& nav = graph.nav_polygon(context, start.polygon);
        const std::optional<FinePoint> place = nav.nearest_valid_point(level, start.position);
        enter(start.polygon, place ? nav.region_at(level, *place) : none);
    }
    while (!waiting.empty()) {
        const auto [polygon, region] = waiting.back();
        waiting.pop_back();
        const std::vector<Edge>& edges = level.polygons[polygon].edges;
        for (Index edge = 0; edge < count_of(edges); ++edge) {
            for (const NavPortal& portal : graph.edge_portals(context, polygon, edge)) {
                if (portal.near_region == region) enter(edges[edge].neighbour, portal.far_region);
            }
        }
    }
    return is_open;
}

std::vector<bool> monster_reachability(const Level& level, const Physics& physics) {
    // A world with no geometry is enough to derive each type's agent.
    World rules({.is_marathon_1 = level.is_marathon_1, .slope_settings = level.slope_settings}, physics, {}, 0);
    std::vector<std::pair<NavAgent, std::vector<Waypoint>>> kinds;
    for (const MapObject& object : level.objects) {
        if (object.kind != ObjectKind::monster || !is_index_of(object.type, physics.monsters) ||
            !is_index_of(object.polygon, level.polygons) || is_airborne(physics.monsters[object.type]))
            continue;
        const NavAgent agent = nav_agent_of(rules, object.type);
        auto kind = std::ranges::find(kinds, agent, &decltype(kinds)::value_type::first);
        if (kind == kinds.end()) kind = kinds.emplace(kind, agent, std::vector<Waypoint>{});
        kind->second.push_back({object.polygon, to_fine(object.position)});
    }
    std::vector<bool> is_open(kinds.empty() ? 0 : level.polygons.size());
    for (const auto& [agent, starts] : kinds) {
        const std::vector<bool> own = polygons_reachable_by(level, agent, starts);
        for (Index i = 0; i < count_of(own); ++i) is_open[i] = is_open[i] || own[i];
    }
    return is_open;
}

}  // namespace talus
