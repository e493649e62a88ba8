#include "MapEditing/Terrain/Mesh.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

namespace talus::terrain {
namespace {

double doubled_area(WorldPoint a, WorldPoint b, WorldPoint c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

WorldPoint gradient_of(const Equation& e, WorldPoint p) {
    return {e.sx + 2 * e.sxx * p.x + e.sxy * p.y, e.sy + 2 * e.syy * p.y + e.sxy * p.x};
}

/// Adds `weight` times the product of two planes.
void add_product(Equation& sum, double weight, const Equation& p, const Equation& q) {
    sum.sxx += weight * p.sx * q.sx;
    sum.sxy += weight * (p.sx * q.sy + p.sy * q.sx);
    sum.syy += weight * p.sy * q.sy;
    sum.sx += weight * (p.sx * q.b + p.b * q.sx);
    sum.sy += weight * (p.sy * q.b + p.b * q.sy);
    sum.b += weight * p.b * q.b;
}

}  // namespace

void Mesh::add_triangle(const std::array<Index, 3>& corners) {
    for (const Index node : corners) nodes[node].triangles.push_back(count_of(triangles));
    const bool is_rim = std::ranges::any_of(corners, [&](Index node) { return nodes[node].is_outer; });
    triangles.push_back({corners, {}, is_rim});
}

void Mesh::find_edges() {
    assert(edges.empty());
    std::map<std::pair<Index, Index>, Index> numbers;
    for (Triangle& triangle : triangles) {
        for (int i = 0; i < 3; ++i) {
            const auto [from, to] = std::minmax(triangle.nodes[i], triangle.nodes[(i + 1) % 3]);
            const auto [entry, is_new] = numbers.try_emplace({from, to}, count_of(edges));
            if (is_new) {
                edges.push_back({from, to});
                nodes[from].neighbours.push_back(to);
                nodes[to].neighbours.push_back(from);
            }
            triangle.edges[i] = entry->second;
            ++edges[entry->second].triangles;
            if (!triangle.is_rim) ++edges[entry->second].ground_triangles;
        }
    }
}

bool Mesh::try_to_move(Index node, WorldPoint place) {
    const WorldPoint former = std::exchange(nodes[node].place, to_world(world_to_units(place)));
    const auto is_wide_enough = [&](Index triangle) {
        const auto at = [&](int corner) { return nodes[triangles[triangle].nodes[corner]].place; };
        const double longest = std::max(
            {distance_between(at(0), at(1)), distance_between(at(1), at(2)), distance_between(at(2), at(0))});
        return doubled_area(at(0), at(1), at(2)) / longest > 0.38 * cell;
    };
    if (std::ranges::all_of(nodes[node].triangles, is_wide_enough)) return true;
    nodes[node].place = former;
    return false;
}

std::vector<double> Mesh::depths(double most) const {
    std::vector<double> all;
    all.reserve(nodes.size());
    for (const Node& node : nodes) all.push_back(node.is_outer ? 0 : most);
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const MeshEdge& edge : edges) {
            const double length = distance_between(nodes[edge.from].place, nodes[edge.to].place);
            double& deeper = all[all[edge.from] > all[edge.to] ? edge.from : edge.to];
            const double by_this_edge = std::min(all[edge.from], all[edge.to]) + length;
            has_changed = has_changed || by_this_edge < deeper;
            deeper = std::min(deeper, by_this_edge);
        }
    }
    return all;
}

Equation QuadraticField::over(const Mesh& mesh, const Triangle& triangle) const {
    const auto at = [&](int corner) { return mesh.nodes[triangle.nodes[corner % 3]].place; };
    const double whole = doubled_area(at(0), at(1), at(2));
    assert(whole != 0);
    // Barycentric coordinates: each is 1 at its own corner and 0 at the others.
    std::array<Equation, 3> shares;
    for (int i = 0; i < 3; ++i) {
        const WorldPoint from = at(i + 1);
        const WorldPoint to = at(i + 2);
        shares[i] = {(from.y - to.y) / whole, (to.x - from.x) / whole, (from.x * to.y - to.x * from.y) / whole};
    }
    Equation sum;
    for (int i = 0; i < 3; ++i) {
        add_product(sum, heights[triangle.nodes[i]], shares[i], {.b = 1});
        add_product(sum, 4 * midpoint_offsets[triangle.edges[i]], shares[i], shares[(i + 1) % 3]);
    }
    return sum;
}

double QuadraticField::steepest(const Mesh& mesh, const Triangle& triangle) const {
    // A quadratic's gradient is linear, and so is longest at a corner.
    const Equation equation = over(mesh, triangle);
    double grade = 0;
    for (const Index node : triangle.nodes)
        grade = std::max(grade, distance_between(gradient_of(equation, mesh.nodes[node].place), {}));
    return grade;
}

WorldPoint QuadraticField::gradient_at(const Mesh& mesh, Index node) const {
    WorldPoint mean;
    int count = 0;
    for (const Index triangle : mesh.nodes[node].triangles) {
        if (mesh.triangles[triangle].is_rim) continue;
        mean = point_between(mean, gradient_of(over(mesh, mesh.triangles[triangle]), mesh.nodes[node].place),
                             1.0 / ++count);
    }
    return mean;
}

}  // namespace talus::terrain
