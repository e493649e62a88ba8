#include "MapEditing/Geometry/Regions.h"

#include <algorithm>

#include "MapEditing/Geometry/Winding.h"

namespace talus {

bool is_portal(const Level& level, const Edge& edge) {
    const Line& line = level.lines[edge.line];
    return edge.neighbour != none && (!line.solid || line.follows_platform);
}

std::vector<std::vector<Index>> connected_regions(const Level& level, const std::vector<bool>& is_chosen) {
    std::vector<bool> is_left = is_chosen;
    std::vector<std::vector<Index>> regions;
    for (Index first = 0; first < count_of(is_left); ++first) {
        if (!is_left[first]) continue;
        std::vector<Index>& region = regions.emplace_back(1, first);
        is_left[first] = false;
        for (std::size_t next = 0; next < region.size(); ++next) {
            for (const Edge& edge : level.polygons[region[next]].edges) {
                if (!is_portal(level, edge) || !is_left[edge.neighbour]) continue;
                is_left[edge.neighbour] = false;
                region.push_back(edge.neighbour);
            }
        }
        std::sort(region.begin(), region.end());
    }
    return regions;
}

bool is_near_slope(const Level& level, std::span<const Index> polygons) {
    const auto is_sloped = [&](Index index) { return index != none && level.polygons[index].is_sloped(); };
    return std::ranges::any_of(polygons, [&](Index index) {
        return is_sloped(index) || std::ranges::any_of(level.polygons[index].edges, is_sloped, &Edge::neighbour);
    });
}

double area_of(const Level& level, std::span<const Index> polygons) {
    double area = 0;
    for (const Index polygon : polygons) area += area_of(winding_of(level.polygons[polygon].corners));
    return area;
}

}  // namespace talus
