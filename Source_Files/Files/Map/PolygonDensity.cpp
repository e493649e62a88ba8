#include "Files/Map/PolygonDensity.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Limits.h"
#include "Map/PolygonTree.h"

namespace talus {

void check_polygon_density(const Level& level, const std::string& map_path, int number) {
    // Limit on the sum, over all polygons, of the squared number of polygons near each.
    constexpr std::int64_t max_pairs = 1'000'000'000;
    constexpr Units near = units_per_world / 2;
    const std::int64_t polygons = count_of(level.polygons);
    if (polygons * polygons * polygons <= max_pairs) return;

    const PolygonTree tree(level);
    std::int64_t pairs = 0;
    Index worst = 0;
    std::int64_t most = 0;
    for (Index i = 0; i < polygons && pairs <= max_pairs; ++i) {
        const std::int64_t count = count_of(tree.near(bounds_of(level.polygons[i].corners).expanded_by(near)));
        pairs += count * count;
        if (count > most) worst = i;
        most = std::max(most, count);
    }
    if (pairs <= max_pairs) return;
    throw LimitError({map_path},
                     fmt::format("level {}: too many polygons crowd together; {} are within 0.5 WU of polygon {}",
                                 number, most, worst),
                     "Use fewer polygons there, or spread them out.");
}

}  // namespace talus
