// Algorithms on directed graphs.
#pragma once

#include <algorithm>
#include <vector>

#include "Core/Units.h"

namespace talus {

/// Adjacency lists: each node's successors.
using Graph = std::vector<std::vector<Index>>;

/// Breadth-first search that returns the nodes not yet seen, in the order found, and marks them as seen.
/// `expand(node, enter)` must call `enter` with each of the node's successors.
std::vector<Index> flood_fill(Index first, std::vector<bool>& is_seen, const auto& expand) {
    std::vector<Index> found;
    const auto enter = [&](Index node) {
        if (!is_seen[node]) found.push_back(node);
        is_seen[node] = true;
    };
    enter(first);
    for (Index next = 0; next < count_of(found); ++next) expand(found[next], enter);
    return found;
}

inline void sort_unique(std::vector<Index>& nodes) {
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

/// Marks `from`, and every node that they lead to.
std::vector<bool> reachable_nodes(const Graph& graph, const std::vector<Index>& from);

/// Each component is sorted. `backward` is `forward` with its edges reversed.
Graph strongly_connected_components(const Graph& forward, const Graph& backward);

}  // namespace talus
