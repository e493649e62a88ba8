#pragma once

#include <span>
#include <vector>

#include "Map/Level.h"

namespace talus {

/// Finds polygons by place in logarithmic time: a binary partition of their bounding boxes, in which each node is
/// one polygon and the leaves store nothing. No polygon is split, so it takes one node each however they overlap.
class PolygonTree {
public:
    explicit PolygonTree(const Level& level);

    /// The polygons whose bounding boxes meet `box`, in order of number.
    std::vector<Index> near(const Box& box) const;
    /// The polygons that hold `p`, in order of number: several on a shared line, or in overlapping space.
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
