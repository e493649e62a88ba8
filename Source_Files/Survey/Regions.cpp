#include "Survey/Regions.h"

#include <algorithm>

#include "Survey/Pieces.h"

namespace talus {

bool is_way_out(const Level& level, const Edge& edge) {
    const Line& line = level.lines[edge.line];
    return edge.neighbour != none && (!line.solid || line.follows_platform);
}

std::vector<Index> polygons_round(const Level& level, Index polygon, Point p, Units distance) {
    std::vector<Index> found{polygon};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Polygon& own = level.polygons[found[next]];
        for (Index i = 0; i < count_of(own.edges); ++i) {
            if (is_way_out(level, own.edges[i]) && edge_of(own.corners, i).is_nearer_than(distance, p) &&
                std::count(found.begin(), found.end(), own.edges[i].neighbour) == 0)
                found.push_back(own.edges[i].neighbour);
        }
    }
    return found;
}

std::vector<std::vector<Index>> regions_of(const Level& level, const std::vector<bool>& is_chosen) {
    std::vector<bool> is_left = is_chosen;
    std::vector<std::vector<Index>> regions;
    for (Index first = 0; first < count_of(is_left); ++first) {
        if (!is_left[first]) continue;
        std::vector<Index>& region = regions.emplace_back(1, first);
        is_left[first] = false;
        for (std::size_t next = 0; next < region.size(); ++next) {
            for (const Edge& edge : level.polygons[region[next]].edges) {
                if (!is_way_out(level, edge) || !is_left[edge.neighbour]) continue;
                is_left[edge.neighbour] = false;
                region.push_back(edge.neighbour);
            }
        }
        std::sort(region.begin(), region.end());
    }
    return regions;
}

double area_of(const Level& level, std::span<const Index> polygons) {
    double area = 0;
    for (const Index polygon : polygons) area += area_of(whole_of(level.polygons[polygon].corners));
    return area;
}

}  // namespace talus
