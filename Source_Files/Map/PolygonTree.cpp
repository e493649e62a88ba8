#include "Map/PolygonTree.h"

#include <algorithm>

namespace talus {

PolygonTree::PolygonTree(const Level& level) {
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        if (!level.polygons[i].detached) nodes_.push_back({i, bounds_of(level.polygons[i].corners), {}});
    }
    arrange(nodes_);
}

void PolygonTree::arrange(std::span<Node> nodes) {
    if (nodes.empty()) return;
    Box whole = nodes.front().own;
    for (const Node& node : nodes) whole = whole.merged_with(node.own);

    const Point size = whole.high - whole.low;
    const auto axis = size.x > size.y ? &Point::x : &Point::y;
    const std::size_t middle = nodes.size() / 2;
    std::nth_element(nodes.begin(), nodes.begin() + count_of(nodes) / 2, nodes.end(),
                     [axis](const Node& a, const Node& b) {
                         return (a.own.low + a.own.high).*axis < (b.own.low + b.own.high).*axis;
                     });
    nodes[middle].subtree = whole;
    arrange(nodes.first(middle));
    arrange(nodes.subspan(middle + 1));
}

void PolygonTree::search(std::span<const Node> nodes, const Box& box, std::vector<Index>& found) {
    const std::size_t middle = nodes.size() / 2;
    if (nodes.empty() || !nodes[middle].subtree.intersects(box)) return;
    if (nodes[middle].own.intersects(box)) found.push_back(nodes[middle].polygon);
    search(nodes.first(middle), box, found);
    search(nodes.subspan(middle + 1), box, found);
}

std::vector<Index> PolygonTree::near(const Box& box) const {
    std::vector<Index> found;
    search(nodes_, box, found);
    std::ranges::sort(found);
    return found;
}

std::vector<Index> PolygonTree::at(const Level& level, Point p) const {
    std::vector<Index> found = near({p, p});
    std::erase_if(found, [&](Index polygon) { return !contains(level.polygons[polygon].corners, p); });
    return found;
}

}  // namespace talus
