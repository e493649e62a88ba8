#include "map/terrain/Heightfield.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "map/terrain/Noise.h"

namespace talus::terrain {
namespace {

// In WU.
constexpr double least_headroom = 1.8;
constexpr double beach_height = 0.2;

double mean_over(const Triangle& triangle, const std::vector<double>& values) {
    return (values[triangle.nodes[0]] + values[triangle.nodes[1]] + values[triangle.nodes[2]]) / 3;
}

Field noisy_floor(const Mesh& mesh, const Recipe& recipe, Random& random) {
    // Hills rise toward their rim, and a cave's floor toward its walls.
    const double reach = recipe.is_cave ? 3 : 6;
    const double rise = recipe.is_cave ? 0.3 : 2;
    const Noise noise(random, recipe.scale, recipe.octaves, recipe.roughness);
    const std::vector<double> depths = mesh.depths(reach);
    Field floor{{}, std::vector<double>(mesh.edges.size())};
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        const double nearness = 1 - depths[i] / reach;
        floor.heights.push_back(recipe.relief / 2 * noise.at(mesh.nodes[i].place) + rise * nearness * nearness);
    }
    return floor;
}

/// Wears down whatever ground is too steep, a triangle at a time.
void erode(const Mesh& mesh, Field& floor) {
    constexpr int most_sweeps = 200;
    // Each triangle disturbs its neighbours, so going a little further settles them sooner.
    constexpr double margin = 0.93;
    double worst = 0;
    for (int sweep = 0; sweep <= most_sweeps; ++sweep) {
        worst = 0;
        for (const Triangle& triangle : mesh.triangles) {
            const double grade = triangle.is_rim ? 0 : floor.steepest(mesh, triangle);
            worst = std::max(worst, grade);
            if (grade <= steepest_ground || sweep == most_sweeps) continue;
            const double part = margin * steepest_ground / grade;
            const double mean = mean_over(triangle, floor.heights);
            for (const Index node : triangle.nodes)
                floor.heights[node] = mean + part * (floor.heights[node] - mean);
            for (const Index edge : triangle.edges) floor.bulges[edge] *= part;
        }
        if (worst <= steepest_ground) return;
    }
    for (double& height : floor.heights) height *= steepest_ground / worst;
    for (double& bulge : floor.bulges) bulge *= steepest_ground / worst;
}

/// The height that this part of the ground is below.
double height_over(double part, const Mesh& mesh, const Field& floor) {
    std::vector<double> heights;
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        if (!mesh.nodes[i].is_outer) heights.push_back(floor.heights[i]);
    }
    std::sort(heights.begin(), heights.end());
    return heights[static_cast<Index>(part * (count_of(heights) - 1))];
}

/// Decides what covers each triangle. A texture can change only at an edge, so nodes are first slid onto the
/// contours where it should, which would otherwise be saw-toothed.
class Surveyor {
public:
    explicit Surveyor(Land& land) : mesh_(land.mesh), heights_(land.floor.heights) {
        for (Index i = 0; i < count_of(mesh_.nodes); ++i) {
            const std::vector<Index>& neighbours = mesh_.nodes[i].neighbours;
            grades_.push_back(distance_between(land.floor.gradient_at(mesh_, i), {}));
            is_fixed_.push_back(mesh_.nodes[i].is_outer ||
                                std::any_of(neighbours.begin(), neighbours.end(),
                                            [&](Index n) { return mesh_.nodes[n].is_outer; }));
        }
    }

    std::vector<Cover> covers(double shore_line, double high_line) {
        constexpr double steep = 0.62;
        follow(heights_, shore_line);
        follow(heights_, high_line);
        follow(grades_, steep);
        std::vector<Cover> all;
        for (const Triangle& triangle : mesh_.triangles) {
            const double height = mean_over(triangle, heights_);
            Cover& cover = all.emplace_back(mean_over(triangle, grades_) > steep ? Cover::steep : Cover::ground);
            if (height > high_line) cover = Cover::heights;
            if (height < shore_line) cover = Cover::shore;
            if (triangle.is_rim) cover = Cover::rim;
        }
        return all;
    }

private:
    void follow(std::vector<double>& values, double contour) {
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
void round_off(const Mesh& mesh, Field& field, bool is_cave) {
    std::vector<WorldPoint> gradients;
    gradients.reserve(mesh.nodes.size());
    for (Index i = 0; i < count_of(mesh.nodes); ++i) gradients.push_back(field.gradient_at(mesh, i));
    for (Index i = 0; i < count_of(mesh.edges); ++i) {
        const MeshEdge& edge = mesh.edges[i];
        if (edge.ground_triangles < (is_cave ? 1 : 2)) continue;
        const WorldPoint from = mesh.nodes[edge.from].place;
        const WorldPoint to = mesh.nodes[edge.to].place;
        field.bulges[i] = ((gradients[edge.from].x - gradients[edge.to].x) * (to.x - from.x) +
                           (gradients[edge.from].y - gradients[edge.to].y) * (to.y - from.y)) /
                          8;
    }
}

/// Bends the edges that lead up the rim. At -1/4 they start level, and at 1/4 they end so.
void round_rim(const Mesh& mesh, Field& field, double bend) {
    // A surface can hold only so sharp a curve.
    const double most = 1.5 * mesh.cell * mesh.cell;
    for (Index i = 0; i < count_of(mesh.edges); ++i) {
        const MeshEdge& edge = mesh.edges[i];
        const int outward = int{mesh.nodes[edge.to].is_outer} - int{mesh.nodes[edge.from].is_outer};
        if (outward != 0)
            field.bulges[i] =
                std::clamp(bend * outward * (field.heights[edge.to] - field.heights[edge.from]), -most, most);
    }
}

/// Of the ground next to an outer node.
double highest_beside(const Node& outer, const Mesh& mesh, const Field& floor) {
    double highest = -world_limit;
    for (const Index node : outer.neighbours) {
        if (!mesh.nodes[node].is_outer) highest = std::max(highest, floor.heights[node]);
    }
    return highest;
}

void raise_cliffs(Land& land, Random& random) {
    const Noise skyline(random, 7, 3);
    const Mesh& mesh = land.mesh;
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        if (!mesh.nodes[i].is_outer) continue;
        const double foot =
            std::max(highest_beside(mesh.nodes[i], mesh, land.floor), land.water_level.value_or(-world_limit));
        land.floor.heights[i] =
            foot + 1.4 * std::max(mesh.cell, 1.25) + 0.9 * (1 + skyline.at(mesh.nodes[i].place));
    }
}

/// The roof is highest where the walls are farthest, and comes down to meet the floor at the outer nodes.
void close_cave(Land& land, const Recipe& recipe, Random& random) {
    const Noise lumps(random, recipe.scale / 4, recipe.octaves, recipe.roughness);
    const Mesh& mesh = land.mesh;
    const std::vector<double> depths = mesh.depths(5);
    Field roof{land.floor.heights, std::vector<double>(mesh.edges.size())};
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        const double base = std::max(roof.heights[i], land.water_level.value_or(-world_limit));
        const double vault = std::sqrt(std::max(0.0, depths[i] - mesh.cell / 2));
        roof.heights[i] = base + least_headroom + vault * (0.8 + 0.6 * lumps.at(mesh.nodes[i].place));
    }
    for (Index i = 0; i < count_of(mesh.nodes); ++i) {
        if (mesh.nodes[i].is_outer)
            land.floor.heights[i] = roof.heights[i] =
                highest_beside(mesh.nodes[i], mesh, land.floor) + 0.45 * least_headroom;
    }
    if (!recipe.is_faceted) {
        round_off(mesh, roof, true);
        round_rim(mesh, land.floor, -0.2);
        round_rim(mesh, roof, -0.2);
    }
    land.roof = std::move(roof);
}

}  // namespace

Land shape_land(Mesh mesh, const Recipe& recipe, Random& random) {
    Land land{std::move(mesh)};
    land.floor = noisy_floor(land.mesh, recipe, random);
    erode(land.mesh, land.floor);
    if (recipe.water > 0)
        land.water_level = units_to_world(world_to_units(height_over(recipe.water, land.mesh, land.floor)));
    // The top fifth, unless the land is nearly level.
    const double high_line =
        std::max(height_over(0.8, land.mesh, land.floor), height_over(0.2, land.mesh, land.floor) + 1);
    land.covers = Surveyor(land).covers(land.water_level.value_or(-world_limit) + beach_height,
                                        recipe.is_cave ? world_limit : high_line);
    if (!recipe.is_faceted) round_off(land.mesh, land.floor, recipe.is_cave);
    erode(land.mesh, land.floor);
    if (recipe.is_cave) {
        close_cave(land, recipe, random);
    } else {
        raise_cliffs(land, random);
    }
    return land;
}

}  // namespace talus::terrain
