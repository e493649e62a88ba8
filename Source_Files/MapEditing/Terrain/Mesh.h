// The terrain's triangle mesh, and heights over it that meet exactly along every edge.
#pragma once

#include <array>
#include <vector>

#include "Map/Polynomial.h"
#include "MapEditing/Geometry/Winding.h"

namespace talus::terrain {

struct Node {
    WorldPoint place;
    /// The node is on top of a cliff, or where a cave closes.
    bool is_outer = false;
    std::vector<Index> triangles;
    std::vector<Index> neighbours;
};

/// A triangle's nodes are clockwise. Edge i runs from node i to the next.
struct Triangle {
    std::array<Index, 3> nodes{};
    std::array<Index, 3> edges{};
    /// The triangle has an outer node. All other triangles are walkable ground.
    bool is_rim = false;
};

struct MeshEdge {
    Index from = none;
    Index to = none;
    int triangles = 0;
    int ground_triangles = 0;
};

struct Mesh {
    std::vector<Node> nodes;
    std::vector<Triangle> triangles;
    std::vector<MeshEdge> edges;
    /// The length of an edge before any node was moved.
    double cell = 1;

    /// The nodes must already have their `place` and `is_outer`.
    void add_triangle(const std::array<Index, 3>& corners);
    /// Call once, after the last `add_triangle`.
    void find_edges();
    /// Moves a node, unless that would leave a triangle too thin. Returns whether it moved.
    bool try_to_move(Index node, WorldPoint place);
    /// How far each node is from an outer one, along edges, up to `most`.
    std::vector<double> depths(double most) const;
};

/// Heights that are quadratic over each triangle. Along an edge they depend only on that edge, and so meet exactly.
struct QuadraticField {
    /// Indexed by node.
    std::vector<double> heights;
    /// For each edge, how far its middle is above the line between its ends.
    std::vector<double> midpoint_offsets;

    Equation over(const Mesh& mesh, const Triangle& triangle) const;
    /// The greatest grade in the triangle.
    double steepest(const Mesh& mesh, const Triangle& triangle) const;
    /// The mean of the gradients of the ground round a node.
    WorldPoint gradient_at(const Mesh& mesh, Index node) const;
};

}  // namespace talus::terrain
