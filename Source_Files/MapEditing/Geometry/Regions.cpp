#include "MapEditing/Geometry/Regions.h"

#include <algorithm>
#include <cassert>

#include "MapEditing/Geometry/FloodFill.h"
#include "MapEditing/Geometry/Winding.h"

namespace talus {

bool is_portal(const Level& level, const Edge& edge) {
    const Line& line = level.lines[edge.line];
    return edge.neighbour != none && (!line.solid || line.follows_platform);
}

std::vector<std::vector<Index>> connected_regions(const Level& level, const std::vector<bool>& is_chosen) {
    assert(is_chosen.size() == level.polygons.size());
    std::vector<bool> is_seen = is_chosen;
    is_seen.flip();
    std::vector<std::vector<Index>> regions;
    for (Index first = 0; first < count_of(is_seen); ++first) {
        if (is_seen[first]) continue;
        const auto is_open = [&](Index polygon, Index edge) {
            return is_portal(level, level.polygons[polygon].edges[edge]);
        };
        std::ranges::sort(regions.emplace_back(flood_fill(level, first, is_seen, is_open)));
    }
    return regions;
}

std::vector<Index> polygons_within(const Level& level, Index polygon, Point p, Units distance, Index max_count) {
    std::vector<Index> found{polygon};
    for (Index next = 0; next < count_of(found) && count_of(found) < max_count; ++next) {
        const Polygon& own = level.polygons[found[next]];
        for (Index i = 0; i < count_of(own.edges); ++i) {
            const Index neighbour = own.edges[i].neighbour;
            if (neighbour != none && edge_of(own.corners, i).is_nearer_than(distance, p) &&
                std::ranges::find(found, neighbour) == found.end())
                found.push_back(neighbour);
        }
    }
    return found;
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
