// Lays out the terrain's mesh, as seen from above.
#include "MapEditing/Terrain/Heightfield.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <queue>
#include <utility>

#include "MapEditing/Geometry/Graph.h"
#include "MapEditing/Terrain/Noise.h"

namespace talus::terrain {
namespace {

/// The largest coordinate used, in WU.
constexpr double world_extent = 31.5;
/// The altitude of an equilateral triangle with sides of 1.
constexpr double altitude = std::numbers::sqrt3 / 2;

/// The cost of adding ground at a point. The cheapest is added first.
using Cost = std::function<double(WorldPoint)>;

/// Equilateral triangles that fill the world.
Mesh lattice_of(double cell) {
    const auto reach_across = static_cast<int>(world_extent / cell - 0.5);
    const auto reach_down = static_cast<int>(world_extent / (altitude * cell));
    const int width = 2 * reach_across + 1;
    Mesh lattice{.cell = cell};
    for (int row = 0; row <= 2 * reach_down; ++row) {
        for (int column = 0; column < width; ++column) {
            const WorldPoint place{(column - reach_across + row % 2 / 2.0) * cell,
                                   (row - reach_down) * altitude * cell};
            const bool is_last = row == 0 || column == 0 || row == 2 * reach_down || column == width - 1;
            lattice.nodes.push_back({to_world(world_to_units(place)), is_last});
            if (row == 0 || column == 0) continue;
            const Index south_east = row * width + column;
            const Index north_east = south_east - width;
            if (row % 2 == 1) {
                lattice.add_triangle({north_east - 1, north_east, south_east - 1});
                lattice.add_triangle({north_east, south_east, south_east - 1});
            } else {
                lattice.add_triangle({north_east - 1, south_east, south_east - 1});
                lattice.add_triangle({north_east - 1, north_east, south_east});
            }
        }
    }
    return lattice;
}

/// A valley with a wavy outline. Its cost rises along every ray from the middle, so it has no holes.
Cost valley(Random& random) {
    return [outline = Noise(random, 2, 2)](WorldPoint place) {
        const double distance = distance_between(place, {});
        return distance == 0 ? 0 : distance * (1 + 0.2 * outline.at({place.x / distance, place.y / distance}));
    };
}

/// Tunnels follow the lines where one noise is 0, and so branch and loop; chambers lie where another is high. Rock
/// costs much more, so it is cut only where the cave would otherwise end too soon.
Cost cave(const TerrainOptions& options, Random& random) {
    const Noise tunnels(random, 1.25 * options.scale, 2, 0.3);
    const Noise chambers(random, options.scale, 2, 0.3);
    return [=](WorldPoint place) {
        constexpr double half_width = 0.8;
        constexpr double step = 0.25;
        constexpr double rock_cost = 40;
        const double value = tunnels.at(place);
        const WorldPoint change{tunnels.at({place.x + step, place.y}) - value,
                                tunnels.at({place.x, place.y + step}) - value};
        const double from_tunnel =
            std::abs(value) * step / std::max(distance_between(change, {}), 0.01) - half_width;
        const double from_chamber = (0.45 - chambers.at(place)) * options.scale / 5;
        return distance_between(place, {}) + rock_cost * std::max(0.0, std::min(from_tunnel, from_chamber));
    };
}

/// Marks the lattice's nodes that become ground.
std::vector<bool> grow(const Mesh& lattice, const Cost& cost, int wanted) {
    using Candidate = std::pair<double, Index>;
    const auto candidate_for = [&](Index triangle) {
        const auto at = [&](int corner) { return lattice.nodes[lattice.triangles[triangle].nodes[corner]].place; };
        return Candidate{cost(point_between(point_between(at(0), at(1), 0.5), at(2), 1.0 / 3)), triangle};
    };
    std::optional<Candidate> first;
    for (Index i = 0; i < count_of(lattice.triangles); ++i) {
        if (!lattice.triangles[i].is_rim) first = std::min(first.value_or(candidate_for(i)), candidate_for(i));
    }
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    if (first) candidates.push(*first);

    std::vector<bool> is_ground(lattice.nodes.size());
    std::vector<bool> is_counted(lattice.triangles.size());
    std::vector<bool> was_queued(lattice.triangles.size());
    for (int count = 0; count < wanted && !candidates.empty();) {
        const std::array<Index, 3>& corners = lattice.triangles[candidates.top().second].nodes;
        candidates.pop();
        // Every triangle that touches the ground is a polygon.
        std::vector<Index> touching;
        for (const Index node : corners)
            touching.insert(touching.end(), lattice.nodes[node].triangles.begin(),
                            lattice.nodes[node].triangles.end());
        std::ranges::sort(touching);
        std::vector<Index> added = touching;
        sort_unique(added);
        std::erase_if(added, [&](Index triangle) { return is_counted[triangle]; });
        if (count + count_of(added) > wanted) continue;

        count += count_of(added);
        for (const Index triangle : added) is_counted[triangle] = true;
        for (const Index node : corners) is_ground[node] = true;
        // A triangle that is listed twice shares an edge with the new one.
        for (Index i = 1; i < count_of(touching); ++i) {
            const Index triangle = touching[i];
            if (triangle != touching[i - 1] || was_queued[triangle] || lattice.triangles[triangle].is_rim) continue;
            was_queued[triangle] = true;
            candidates.push(candidate_for(triangle));
        }
    }
    return is_ground;
}

Mesh mesh_around(const std::vector<bool>& is_ground, const Mesh& lattice) {
    Mesh mesh{.cell = lattice.cell};
    std::vector<Index> numbers(lattice.nodes.size(), none);
    for (const Triangle& triangle : lattice.triangles) {
        std::array<Index, 3> corners = triangle.nodes;
        if (std::ranges::none_of(corners, [&](Index node) { return is_ground[node]; })) continue;
        for (Index& node : corners) {
            if (numbers[node] == none) {
                numbers[node] = count_of(mesh.nodes);
                mesh.nodes.push_back({lattice.nodes[node].place, !is_ground[node]});
            }
            node = numbers[node];
        }
        mesh.add_triangle(corners);
    }
    mesh.find_edges();
    return mesh;
}

/// Smooths the zigzag of a boundary: the edges whose `count` of triangles is 1.
void straighten(Mesh& mesh, int MeshEdge::*count) {
    constexpr int passes = 3;
    std::vector<std::vector<Index>> along(mesh.nodes.size());
    for (const MeshEdge& edge : mesh.edges) {
        if (edge.*count != 1) continue;
        along[edge.from].push_back(edge.to);
        along[edge.to].push_back(edge.from);
    }
    for (int pass = 0; pass < passes; ++pass) {
        for (Index i = 0; i < count_of(mesh.nodes); ++i) {
            if (along[i].size() != 2) continue;
            const WorldPoint middle =
                point_between(mesh.nodes[along[i][0]].place, mesh.nodes[along[i][1]].place, 0.5);
            mesh.try_to_move(i, point_between(mesh.nodes[i].place, middle, 0.3));
        }
    }
}

}  // namespace

Mesh grow_footprint(const TerrainOptions& options, Random& random) {
    // The triangles shrink if they would fill more than this part of the world.
    const double room = (options.is_cave ? 0.5 : 0.75) * 4 * world_extent * world_extent;
    const Mesh lattice = lattice_of(std::min(options.cell, std::sqrt(2 * room / (altitude * options.polygons))));
    Mesh mesh = mesh_around(
        grow(lattice, options.is_cave ? cave(options, random) : valley(random), options.polygons), lattice);
    straighten(mesh, &MeshEdge::ground_triangles);
    straighten(mesh, &MeshEdge::triangles);
    return mesh;
}

}  // namespace talus::terrain
