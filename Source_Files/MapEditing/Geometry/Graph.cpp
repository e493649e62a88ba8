#include "MapEditing/Geometry/Graph.h"

#include <cassert>
#include <utility>

namespace talus {
namespace {

/// The nodes in depth-first postorder.
std::vector<Index> finishing_order(const Graph& graph) {
    std::vector<Index> order;
    std::vector<bool> is_seen(graph.size());
    std::vector<std::pair<Index, std::size_t>> stack;
    for (Index root = 0; root < count_of(graph); ++root) {
        if (!is_seen[root]) stack.emplace_back(root, 0);
        while (!stack.empty()) {
            const auto [node, tried] = stack.back();
            is_seen[node] = true;
            if (tried == graph[node].size()) {
                order.push_back(node);
                stack.pop_back();
            } else if (++stack.back().second; !is_seen[graph[node][tried]]) {
                stack.emplace_back(graph[node][tried], 0);
            }
        }
    }
    return order;
}

std::vector<Index> flood_graph(const Graph& graph, Index first, std::vector<bool>& is_seen) {
    return flood_fill(first, is_seen,
                      [&](Index node, const auto& enter) { std::ranges::for_each(graph[node], enter); });
}

}  // namespace

std::vector<bool> reachable_nodes(const Graph& graph, const std::vector<Index>& from) {
    std::vector<bool> is_seen(graph.size());
    for (const Index node : from) flood_graph(graph, node, is_seen);
    return is_seen;
}

// Kosaraju's algorithm.
Graph strongly_connected_components(const Graph& forward, const Graph& backward) {
    assert(forward.size() == backward.size());
    std::vector<Index> order = finishing_order(backward);
    std::ranges::reverse(order);
    std::vector<bool> is_seen(order.size());
    Graph components;
    for (const Index first : order) {
        if (!is_seen[first]) std::ranges::sort(components.emplace_back(flood_graph(forward, first, is_seen)));
    }
    return components;
}

}  // namespace talus
