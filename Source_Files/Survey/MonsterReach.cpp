#include "Survey/MonsterReach.h"

#include <algorithm>
#include <set>
#include <utility>

#include "GameWorld/Monsters/Kinds.h"
#include "GameWorld/World.h"

namespace talus {

std::vector<bool> polygons_open_to(const Level& level, const Traveller& traveller,
                                   std::span<const Waypoint> starts) {
    const std::vector<Junction> junctions = find_junctions(level);
    std::vector<PlatformState> platforms;
    platforms.reserve(level.platforms.size());
    for (const Platform& platform : level.platforms) platforms.push_back(start_platform(platform));
    const Lie lie{level, junctions, platforms};
    Terrain terrain(level, traveller);

    std::vector<bool> is_open(level.polygons.size());
    std::set<std::pair<Index, Index>> seen;
    std::vector<std::pair<Index, Index>> waiting;
    const auto enter = [&](Index polygon, Index region) {
        is_open[polygon] = true;
        if (seen.emplace(polygon, region).second) waiting.emplace_back(polygon, region);
    };
    for (const Waypoint& start : starts) {
        const Interior& interior = terrain.interior_of(lie, start.polygon);
        const std::optional<FinePoint> place = interior.nearest_place(level, start.position);
        enter(start.polygon, place ? interior.region_at(level, *place) : none);
    }
    while (!waiting.empty()) {
        const auto [polygon, region] = waiting.back();
        waiting.pop_back();
        for (const Gate& gate : terrain.gates_of(lie, polygon)) {
            if (gate.near_region == region)
                enter(level.polygons[polygon].edges[gate.edge].neighbour, gate.far_region);
        }
    }
    return is_open;
}

std::vector<bool> monster_reach(const Level& level, const Physics& physics) {
    // A world with no geometry is enough to tell how each type travels.
    World rules({.is_marathon_1 = level.is_marathon_1, .slope_rules = level.slope_rules}, physics, {}, 0);
    std::vector<std::pair<Traveller, std::vector<Waypoint>>> kinds;
    for (const MapObject& object : level.objects) {
        if (object.kind != ObjectKind::monster || !is_index_of(object.type, physics.monsters) ||
            !is_index_of(object.polygon, level.polygons) || is_airborne(physics.monsters[object.type]))
            continue;
        const Traveller traveller = traveller_of(rules, object.type);
        auto kind =
            std::find_if(kinds.begin(), kinds.end(), [&](const auto& other) { return other.first == traveller; });
        if (kind == kinds.end()) kind = kinds.emplace(kind, traveller, std::vector<Waypoint>{});
        kind->second.push_back({object.polygon, to_fine(object.position)});
    }
    std::vector<bool> is_open(kinds.empty() ? 0 : level.polygons.size());
    for (const auto& [traveller, starts] : kinds) {
        const std::vector<bool> own = polygons_open_to(level, traveller, starts);
        for (Index i = 0; i < count_of(own); ++i) is_open[i] = is_open[i] || own[i];
    }
    return is_open;
}

}  // namespace talus
