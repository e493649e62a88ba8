#include "Map/Junction.h"

#include <algorithm>

namespace talus {

std::vector<Junction> find_junctions(const Level& level) {
    std::vector<Junction> junctions(level.points.size());
    for (Index i = 0; i < count_of(level.lines); ++i) {
        for (const Index point : level.lines[i].points) {
            junctions[point].lines.push_back(i);
            std::vector<Index>& polygons = junctions[point].polygons;
            for (const Index polygon : level.lines[i].polygons) {
                if (polygon != none && std::ranges::count(polygons, polygon) == 0) polygons.push_back(polygon);
            }
        }
    }
    return junctions;
}

}  // namespace talus
