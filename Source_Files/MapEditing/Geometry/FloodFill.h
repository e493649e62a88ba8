// Breadth-first search over a level's polygons.
#pragma once

#include "Map/Level.h"
#include "MapEditing/Geometry/Graph.h"

namespace talus {

/// `flood_fill` from a polygon, through each edge to an unseen neighbour for which `may_cross(polygon, edge_index)`
/// holds. `is_seen` has a flag for each polygon of the level.
template <typename MayCross>
std::vector<Index> flood_fill(const Level& level, Index first, std::vector<bool>& is_seen,
                              const MayCross& may_cross) {
    return flood_fill(first, is_seen, [&](Index polygon, const auto& enter) {
        for (Index i = 0; i < count_of(level.polygons[polygon].edges); ++i) {
            const Index neighbour = level.polygons[polygon].edges[i].neighbour;
            if (neighbour != none && !is_seen[neighbour] && may_cross(polygon, i)) enter(neighbour);
        }
    });
}

}  // namespace talus
