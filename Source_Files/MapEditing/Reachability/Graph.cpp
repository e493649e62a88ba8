#include "MapEditing/Reachability/Graph.h"

#include <algorithm>
#include <utility>

namespace talus {
namespace {

/// The nodes in the order in which a depth-first search is done with them.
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

}  // namespace

std::vector<bool> spread(const Graph& graph, std::vector<Index> from) {
    std::vector<bool> found(graph.size());
    for (const Index node : from) found[node] = true;
    for (std::size_t i = 0; i < from.size(); ++i) {
        for (const Index next : graph[from[i]]) {
            if (!found[next]) from.push_back(next);
            found[next] = true;
        }
    }
    return found;
}

// Kosaraju's method.
Graph circuits_of(const Graph& onward, const Graph& backward) {
    std::vector<Index> order = finishing_order(backward);
    std::reverse(order.begin(), order.end());
    std::vector<bool> is_taken(order.size());
    Graph circuits;
    for (const Index first : order) {
        if (is_taken[first]) continue;
        std::vector<Index>& members = circuits.emplace_back(1, first);
        is_taken[first] = true;
        for (std::size_t i = 0; i < members.size(); ++i) {
            for (const Index next : onward[members[i]]) {
                if (!is_taken[next]) members.push_back(next);
                is_taken[next] = true;
            }
        }
        std::sort(members.begin(), members.end());
    }
    return circuits;
}

}  // namespace talus
