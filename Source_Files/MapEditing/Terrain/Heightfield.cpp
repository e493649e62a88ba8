#include "MapEditing/Terrain/Heightfield.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "MapEditing/Terrain/Noise.h"

namespace talus::terrain {
namespace {

// In WU.
constexpr double min_headroom = 1.8;
constexpr double beach_height = 0.2;

double mean_over(const Triangle& triangle, const std::vector<double>& values) {
    return (values[triangle.nodes[0]] + values[triangle.nodes[1]] + values[triangle.nodes[2]]) / 3;
}

QuadraticField noisy_floor(const Mesh& mesh, const TerrainOptions& options, Random& random) {
    // Hills rise toward their rim, and a cave's floor toward its walls.
    const double reach = options.is_cave ? 3 : 6;
    const double rise = options.is_cave ? 0.3 : 2;
    const Noise noise(random, options.scale, options.octaves, options.roughness);
    const std::vector<double> depths = mesh.depths(reach);
    QuadraticField floor{{}, std::vector<double>(mesh.edges.size())};
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        const double nearness = 1 - depths[i] / reach;
        floor.heights.push_back(options.relief / 2 * noise.at(mesh.nodes[i].place) + rise * nearness * nearness);
    }
    return floor;
}

/// Wears down whatever ground is too steep, a triangle at a time.
void erode(const Mesh& mesh, QuadraticField& floor) {
    constexpr int max_sweeps = 200;
    // Each triangle disturbs its neighbours, so going a little further settles them sooner.
    constexpr double margin = 0.93;
    double worst = 0;
    for (int sweep = 0; sweep <= max_sweeps; ++sweep) {
        worst = 0;
        for (const Triangle& triangle : mesh.triangles) {
            const double grade = triangle.is_rim ? 0 : floor.steepest(mesh, triangle);
            worst = std::max(worst, grade);
            if (grade <= steepest_ground || sweep == max_sweeps) continue;
            const double part = margin * steepest_ground / grade;
            const double mean = mean_over(triangle, floor.heights);
            for (const Index node : triangle.nodes)
                floor.heights[node] = mean + part * (floor.heights[node] - mean);
            for (const Index edge : triangle.edges) floor.midpoint_offsets[edge] *= part;
        }
        if (worst <= steepest_ground) return;
    }
    for (double& height : floor.heights) height *= steepest_ground / worst;
    for (double& offset : floor.midpoint_offsets) offset *= steepest_ground / worst;
}

/// The height that the fraction `part` of the ground is below.
double height_percentile(double part, const Mesh& mesh, const QuadraticField& floor) {
    std::vector<double> heights;
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        if (!mesh.nodes[i].is_outer) heights.push_back(floor.heights[i]);
    }
    std::ranges::sort(heights);
    return heights[static_cast<Index>(part * (count_of(heights) - 1))];
}

/// Assigns each triangle a material. A texture can change only at an edge, so nodes are first moved onto the
/// contours between materials, which would otherwise be saw-toothed.
class MaterialAssigner {
public:
    explicit MaterialAssigner(Heightfield& heightfield)
        : mesh_(heightfield.mesh), heights_(heightfield.floor.heights) {
        for (Index i = 0; i < count_of(mesh_.nodes); ++i) {
            grades_.push_back(distance_between(heightfield.floor.gradient_at(mesh_, i), {}));
            is_fixed_.push_back(
                mesh_.nodes[i].is_outer ||
                std::ranges::any_of(mesh_.nodes[i].neighbours, [&](Index n) { return mesh_.nodes[n].is_outer; }));
        }
    }

    std::vector<Material> materials(double shore_line, double high_line) {
        constexpr double steep = 0.62;
        snap_to_contour(heights_, shore_line);
        snap_to_contour(heights_, high_line);
        snap_to_contour(grades_, steep);
        std::vector<Material> all;
        for (const Triangle& triangle : mesh_.triangles) {
            const double height = mean_over(triangle, heights_);
            Material& material =
                all.emplace_back(mean_over(triangle, grades_) > steep ? Material::steep : Material::ground);
            if (height > high_line) material = Material::heights;
            if (height < shore_line) material = Material::shore;
            if (triangle.is_rim) material = Material::rim;
        }
        return all;
    }

private:
    void snap_to_contour(std::vector<double>& values, double contour) {
        // The shortest moves come first, so that few long ones are needed.
        for (const double farthest : {0.15, 0.3, 0.5, 0.7}) {
            for (const MeshEdge& edge : mesh_.edges) {
                if (edge.ground_triangles == 0) continue;
                slide(edge.from, edge.to, values, contour, farthest);
                slide(edge.to, edge.from, values, contour, farthest);
            }
        }
    }

    void slide(Index node, Index toward, std::vector<double>& values, double contour, double farthest) {
        if (is_fixed_[node] || (values[node] - contour) * (values[toward] - contour) >= 0) return;
        const double part = (contour - values[node]) / (values[toward] - values[node]);
        if (part > farthest ||
            !mesh_.try_to_move(node, point_between(mesh_.nodes[node].place, mesh_.nodes[toward].place, part)))
            return;
        heights_[node] += part * (heights_[toward] - heights_[node]);
        grades_[node] += part * (grades_[toward] - grades_[node]);
        values[node] = contour;
        is_fixed_[node] = true;
    }

    Mesh& mesh_;
    std::vector<double>& heights_;
    std::vector<double> grades_;
    std::vector<bool> is_fixed_;
};

/// Bends the ground's edges to follow the slopes at their ends, as the middle of a cubic would. Cliffs stay planes,
/// which are textured from the side.
void smooth_edges(const Mesh& mesh, QuadraticField& field, bool is_cave) {
    std::vector<WorldPoint> gradients;
    gradients.reserve(mesh.nodes.size());
    for (Index i = 0; i < count_of(mesh.nodes); ++i) gradients.push_back(field.gradient_at(mesh, i));
    for (Index i = 0; i < count_of(mesh.edges); ++i) {
        const MeshEdge& edge = mesh.edges[i];
        if (edge.ground_triangles < (is_cave ? 1 : 2)) continue;
        const WorldPoint from = mesh.nodes[edge.from].place;
        const WorldPoint to = mesh.nodes[edge.to].place;
        field.midpoint_offsets[i] = ((gradients[edge.from].x - gradients[edge.to].x) * (to.x - from.x) +
                                     (gradients[edge.from].y - gradients[edge.to].y) * (to.y - from.y)) /
                                    8;
    }
}

/// Bends the edges that lead up the rim. With a `bend` of -1/4 they start level, and with 1/4 they end level.
void smooth_rim(const Mesh& mesh, QuadraticField& field, double bend) {
    // A surface can hold only so sharp a curve.
    const double most = 1.5 * mesh.cell * mesh.cell;
    for (Index i = 0; i < count_of(mesh.edges); ++i) {
        const MeshEdge& edge = mesh.edges[i];
        const int outward = int{mesh.nodes[edge.to].is_outer} - int{mesh.nodes[edge.from].is_outer};
        if (outward != 0)
            field.midpoint_offsets[i] =
                std::clamp(bend * outward * (field.heights[edge.to] - field.heights[edge.from]), -most, most);
    }
}

/// The highest ground next to an outer node.
double highest_beside(const Node& outer, const Mesh& mesh, const QuadraticField& floor) {
    double highest = -world_limit;
    for (const Index node : outer.neighbours) {
        if (!mesh.nodes[node].is_outer) highest = std::max(highest, floor.heights[node]);
    }
    return highest;
}

void raise_cliffs(Heightfield& heightfield, Random& random) {
    const Noise cliff_noise(random, 7, 3);
    const Mesh& mesh = heightfield.mesh;
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        if (!mesh.nodes[i].is_outer) continue;
        const double foot = std::max(highest_beside(mesh.nodes[i], mesh, heightfield.floor),
                                     heightfield.water_level.value_or(-world_limit));
        heightfield.floor.heights[i] =
            foot + 1.4 * std::max(mesh.cell, 1.25) + 0.9 * (1 + cliff_noise.at(mesh.nodes[i].place));
    }
}

/// The ceiling is highest far from the walls, and meets the floor at the outer nodes.
void close_cave(Heightfield& heightfield, const TerrainOptions& options, Random& random) {
    const Noise ceiling_noise(random, options.scale / 4, options.octaves, options.roughness);
    const Mesh& mesh = heightfield.mesh;
    const std::vector<double> depths = mesh.depths(5);
    QuadraticField ceiling{heightfield.floor.heights, std::vector<double>(mesh.edges.size())};
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        const double base = std::max(ceiling.heights[i], heightfield.water_level.value_or(-world_limit));
        const double vault = std::sqrt(std::max(0.0, depths[i] - mesh.cell / 2));
        ceiling.heights[i] = base + min_headroom + vault * (0.8 + 0.6 * ceiling_noise.at(mesh.nodes[i].place));
    }
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        if (mesh.nodes[i].is_outer)
            heightfield.floor.heights[i] = ceiling.heights[i] =
                highest_beside(mesh.nodes[i], mesh, heightfield.floor) + 0.45 * min_headroom;
    }
    if (!options.is_faceted) {
        smooth_edges(mesh, ceiling, true);
        smooth_rim(mesh, heightfield.floor, -0.2);
        smooth_rim(mesh, ceiling, -0.2);
    }
    heightfield.ceiling = std::move(ceiling);
}

}  // namespace

Heightfield make_heightfield(Mesh mesh, const TerrainOptions& options, Random& random) {
    Heightfield heightfield{std::move(mesh)};
    heightfield.floor = noisy_floor(heightfield.mesh, options, random);
    erode(heightfield.mesh, heightfield.floor);
    if (options.water > 0)
        heightfield.water_level =
            units_to_world(world_to_units(height_percentile(options.water, heightfield.mesh, heightfield.floor)));
    // The highest fifth of the ground gets its own material, unless the ground is nearly level.
    const double high_line = std::max(height_percentile(0.8, heightfield.mesh, heightfield.floor),
                                      height_percentile(0.2, heightfield.mesh, heightfield.floor) + 1);
    heightfield.materials = MaterialAssigner(heightfield)
                                .materials(heightfield.water_level.value_or(-world_limit) + beach_height,
                                           options.is_cave ? world_limit : high_line);
    if (!options.is_faceted) smooth_edges(heightfield.mesh, heightfield.floor, options.is_cave);
    erode(heightfield.mesh, heightfield.floor);
    if (options.is_cave) {
        close_cave(heightfield, options, random);
    } else {
        raise_cliffs(heightfield, random);
    }
    return heightfield;
}

}  // namespace talus::terrain
