#include "GameWorld/State/Platform.h"

#include <algorithm>

namespace talus {

Fixed extension_of(const Level& level, Index platform) {
    const Platform& definition = level.platforms[platform];
    const Polygon& polygon = level.polygons[definition.polygon];
    const bool moves_floor = definition.has(PlatformFlag::moves_floor);
    const auto [low, high] = moves_floor ? definition.floor : definition.ceiling;
    if (high <= low) return 0;
    const std::int64_t moved =
        moves_floor ? polygon.floor.current_flat_height() - low : high - polygon.ceiling.current_flat_height();
    return static_cast<Fixed>(std::clamp<std::int64_t>(moved * fixed_one / (high - low), 0, fixed_one));
}

Index flooder_of(const Level& level, Index polygon) {
    const auto can_flood = [&](Index index) {
        const Index platform = platform_in(level, index);
        return platform != none && level.platforms[platform].has(PlatformFlag::floods) &&
               extension_of(level, platform) == 0;
    };
    if (!can_flood(polygon)) return none;
    std::vector<Index> reached{polygon};
    for (Index next = 0; next < count_of(reached); ++next) {
        for (const Edge& edge : level.polygons[reached[next]].edges) {
            if (edge.neighbour == none) continue;
            if (level.polygons[edge.neighbour].is_harmful()) return edge.neighbour;
            if (can_flood(edge.neighbour) && std::ranges::count(reached, edge.neighbour) == 0)
                reached.push_back(edge.neighbour);
        }
    }
    return none;
}

}  // namespace talus
