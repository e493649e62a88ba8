// Triangles, and heights over them that meet exactly along every edge.
#pragma once

#include <array>
#include <vector>

#include "Map/Polynomial.h"
#include "MapEditing/Geometry/Winding.h"

namespace talus::terrain {

struct Node {
    WorldPoint place;
    /// It is on top of a cliff, or where a cave closes.
    bool is_outer = false;
    std::vector<Index> triangles;
    std::vector<Index> neighbours;
};

/// Clockwise. Edge i runs from node i to the next.
struct Triangle {
    std::array<Index, 3> nodes{};
    std::array<Index, 3> edges{};
    /// It has an outer node. The others are the ground that is walked on.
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

    /// Takes nodes that have their places and kinds.
    void add_triangle(const std::array<Index, 3>& corners);
    /// After the last triangle.
    void find_edges();
    /// Unless that would leave a triangle too thin.
    bool try_to_move(Index node, WorldPoint place);
    /// How far each node is from an outer one, along edges, up to `most`.
    std::vector<double> depths(double most) const;
};

/// Over a triangle it is a quadratic, and along an edge it depends on that edge alone: so there are no seams.
struct Field {
    /// By node.
    std::vector<double> heights;
    /// By edge: how far its middle is above the line between its ends.
    std::vector<double> bulges;

    Equation over(const Mesh& mesh, const Triangle& triangle) const;
    /// Rise over run, where that is greatest.
    double steepest(const Mesh& mesh, const Triangle& triangle) const;
    /// The mean of the gradients of the ground round a node.
    WorldPoint gradient_at(const Mesh& mesh, Index node) const;
};

}  // namespace talus::terrain
