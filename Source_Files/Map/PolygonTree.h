#pragma once

#include <span>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// A bounding volume hierarchy that finds polygons by position in logarithmic time. Each node is one polygon, so
/// the size is linear however the polygons overlap.
class PolygonTree {
public:
    explicit PolygonTree(const Level& level);

    /// The polygons whose bounding boxes intersect `box`, sorted by index.
    std::vector<Index> near(const Box& box) const;
    /// The polygons that contain `p`, sorted by index. There are several on a shared line or in overlapping space.
    std::vector<Index> at(const Level& level, Point p) const;

private:
    struct Node {
        Index polygon;
        Box own;
        Box subtree;
    };

    // A span of nodes is a subtree, whose root is its middle element.
    static void arrange(std::span<Node> nodes);
    static void search(std::span<const Node> nodes, const Box& box, std::vector<Index>& found);

    std::vector<Node> nodes_;
};

}  // namespace talus
