#include "Render/Level/Mesh.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/Simulation.h"
#include "Map/SurfaceShape.h"
#include "Render/Level/LevelMesh.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/Site.h"

namespace talus::test {
namespace {

Mesh mesh_of(const Level& level, const CurveDetail& detail = {}) {
    const ScenarioSettings settings = standard_settings(false);
    const std::vector<Junction> junctions = find_junctions(level);
    UsedTextures used_textures;
    LineProfiles profiles;
    Mesh mesh;
    for (Index i = 0; i < count_of(level.polygons); ++i)
        add_polygon({level, settings, junctions, detail, profiles}, i, used_textures, mesh);
    return mesh;
}

/// A surface has no crack, and no vertex in the middle of an edge, if every edge is also run the other way.
int count_unmatched_edges(const Mesh& mesh) {
    using Position = std::array<float, 3>;
    std::map<std::pair<Position, Position>, int> balance;
    for (Index i = 0; i < count_of(mesh.indices); ++i) {
        const auto position_at = [&](Index corner) {
            const glm::vec3 position = mesh.vertices[mesh.indices[corner]].position;
            return Position{position.x, position.y, position.z};
        };
        const Position from = position_at(i);
        const Position to = position_at(i % 3 == 2 ? i - 2 : i + 1);
        if (from != to) balance[std::minmax(from, to)] += from < to ? 1 : -1;
    }
    int unmatched = 0;
    for (const auto& entry : balance) unmatched += std::abs(entry.second);
    return unmatched;
}

TEST(Mesh, IsWatertightHoweverTheSurfacesCross) {
    for_all_seeds(60, [](Random& random) {
        Level level = random_level(random);
        // Where a floor passes through its own ceiling the two just cut each other, with no edge to match.
        for (Polygon& polygon : level.polygons) {
            const Fine overlap = polygon.floor.surface.range_over(polygon.corners).high -
                                 polygon.ceiling.surface.range_over(polygon.corners).low;
            polygon.ceiling.surface.raise(std::max(overlap + fine_per_world / 16, 0));
        }
        EXPECT_EQ(count_unmatched_edges(mesh_of(level)), 0);
    });
}

TEST(Mesh, ASeamThatMissesByRoundingHasNoWall) {
    const Level level = build_level({53}, {{-4, 0}, {0, 4, ramp(0.5)}});
    // Two floors and two ceilings of two triangles each, and six walls; the seam adds none.
    EXPECT_EQ(count_of(mesh_of(level).indices), 3 * (8 + 12));
}

std::vector<LevelVertex> floor_vertices(const Level& level, Index polygon) {
    const Mesh mesh = mesh_of(level);
    std::vector<LevelVertex> used;
    for (const std::uint32_t index : mesh.indices) {
        if (mesh.vertices[index].normal[2] > 0 && mesh.vertices[index].polygon == polygon)
            used.push_back(mesh.vertices[index]);
    }
    EXPECT_FALSE(used.empty());
    return used;
}

TEST(Mesh, OnlyASteepFaceThatStaysStillTakesItsTextureFromTheSide) {
    const auto hangs_from_height = [](const Level& level) {
        const std::vector<LevelVertex> vertices = floor_vertices(level, 0);
        const bool from_side = std::all_of(vertices.begin(), vertices.end(),
                                           [](const LevelVertex& v) { return v.texture[1] == -v.position[2]; });
        const bool from_above = std::all_of(vertices.begin(), vertices.end(), [](const LevelVertex& v) {
            return v.texture == glm::vec2(v.position.y, v.position.x);
        });
        EXPECT_NE(from_side, from_above);
        return from_side;
    };
    for (Angle turn = 0; turn < full_turn; turn += 128) {
        EXPECT_FALSE(hangs_from_height(build_level({turn}, {{-2, 2, ramp(1.1)}})));
        Level cliff = build_level({turn}, {{-2, 2, ramp(3)}});
        EXPECT_TRUE(hangs_from_height(cliff));
        // As on a wall, the texture runs to the right of a viewer who faces it.
        for (const LevelVertex& v : floor_vertices(cliff, 0)) {
            const double level = std::hypot(v.normal[0], v.normal[1]);
            EXPECT_NEAR(v.texture[0], (v.position[0] * v.normal[1] - v.position[1] * v.normal[0]) / level, 0.01);
        }
        cliff.polygons[0].floor.is_animated = true;
        EXPECT_FALSE(hangs_from_height(cliff));
    }
}

TEST(Mesh, AGentleFoldIsShadedAsOneButARampKeepsItsEdges) {
    // Degrees by which the first polygon's floor seems to lean, where it meets the second.
    const auto lean_at_fold = [](double first, double second, ShapeId texture = {}) {
        Level level = build_level({}, {{-2, 0, ramp(first)}, {0, 2, ramp(second)}});
        if (texture.exists()) level.polygons[1].floor.texturing.texture = texture;
        const std::vector<LevelVertex> vertices = floor_vertices(level, 0);
        const auto on_fold =
            std::find_if(vertices.begin(), vertices.end(), [](const LevelVertex& v) { return v.position[0] == 0; });
        return std::atan2(-on_fold->normal[0], on_fold->normal[2]) * 180 / std::numbers::pi;
    };
    const double thirty = std::tan(std::numbers::pi / 6);
    EXPECT_NEAR(lean_at_fold(thirty, 1), 37.5, 0.05);
    EXPECT_NEAR(lean_at_fold(thirty, 1, ShapeId::of(18, 9)), 30, 0.05);
    EXPECT_NEAR(lean_at_fold(thirty, -thirty), 30, 0.05);
    EXPECT_NEAR(lean_at_fold(0.1, 0), 5.71, 0.05);
    EXPECT_EQ(lean_at_fold(0, 0.1), 0);
}

/// The greatest distance, in WU, between polygon 0's floor triangles and the true curve.
double max_error(const Mesh& mesh, const Surface& curve) {
    double worst = 0;
    for (Index i = 0; i < count_of(mesh.indices); i += 3) {
        const auto corner = [&](int which) { return mesh.vertices[mesh.indices[i + which]]; };
        if (corner(0).normal[2] <= 0 || corner(0).polygon != 0) continue;
        for (const auto [a, b] :
             {std::array{0.33, 0.33}, {0.5, 0.5}, {0.5, 0.0}, {0.0, 0.5}, {0.7, 0.2}, {0.1, 0.7}, {0.2, 0.1}}) {
            const auto at = [&, first = a, second = b](int axis) {
                return first * corner(0).position[axis] + second * corner(1).position[axis] +
                       (1 - first - second) * corner(2).position[axis];
            };
            worst =
                std::max(worst, std::abs(at(2) - fine_to_world(curve.height_at(world_to_fine({at(0), at(1)})))));
        }
    }
    return worst;
}

TEST(Mesh, CurvesAreFollowedToWithinTheStatedErrorWithNoCracks) {
    const std::vector<SurfaceShape> shapes{{Equation{.sxx = 0.2, .sxy = -0.1, .syy = -0.3}},
                                           {.arches = {{{-1, -2}, {1, 2}, 3, 1}}},
                                           {.arches = {{{0.7, 0}, {0.9, 1}, 0.5, -0.2}, {{0, 1}, {1, 1}, 2, 0.5}}},
                                           {.waves = {{0.05, 1, 1, 30}, {0.1, 3, 1, 100}}}};
    for (const SurfaceShape& shape : shapes) {
        Level level = build_level({}, {{-2, 2}, {2, 3}});
        const Surface& curve = level.polygons[0].floor.surface = make_surface(shape, level.polygons[0].corners, 0);
        const Mesh mesh = mesh_of(level);
        EXPECT_EQ(count_unmatched_edges(mesh), 0);
        const double worst = max_error(mesh, curve);
        EXPECT_GT(worst, 0);
        EXPECT_LT(worst, 1.0 / 128);
    }
}

TEST(Mesh, ALevelCeilingOverAWaveHasMoreThanCornersOnlyWhereAWallMeetsIt) {
    Level level = build_level({}, {{-2, 0}, {0, 2}});
    for (Polygon& polygon : level.polygons)
        polygon.floor.surface = make_surface({.waves = {{0.1, 2, 0, 90}}}, polygon.corners, 0);
    const auto count_over_seam = [&] {
        const std::vector<LevelVertex> vertices = mesh_of(level).vertices;
        return std::count_if(vertices.begin(), vertices.end(), [](const LevelVertex& vertex) {
            return vertex.normal[2] < 0 && vertex.position[0] == 0 && std::abs(vertex.position[1]) < 2;
        });
    };
    EXPECT_EQ(count_over_seam(), 0);
    EXPECT_EQ(count_unmatched_edges(mesh_of(level)), 0);

    level.polygons[1].ceiling.surface.raise(-fine_per_world);
    EXPECT_GT(count_over_seam(), 0);
    EXPECT_EQ(count_unmatched_edges(mesh_of(level)), 0);
}

TEST(Mesh, MediaShowsWhileACrestIsOverTheFloorAndATroughUnderTheCeiling) {
    Level level = build_level({}, {{-2, 2, level_at(1), level_at(3)}});
    level.medias = {{}};
    level.polygons[0].media = 0;
    level.polygons[0].media_surface = make_surface({.waves = {{0.1, 2, 0, 30}}}, level.polygons[0].corners, 0);
    const World world(level, standard_physics(), standard_settings(false), 0);
    const LevelMesh mesh(world);
    for (const double height : {0.92, 2.0, 3.08}) EXPECT_TRUE(mesh.shows_media(0, height)) << height;
    for (const double height : {0.88, 3.12}) EXPECT_FALSE(mesh.shows_media(0, height)) << height;
}

TEST(Mesh, OnlyAFarTravellingWaveLosesTrianglesAndItStaysWithinAPixel) {
    constexpr double pixel = 1.0 / 800;
    constexpr double distance = 25;
    const CurveDetail from_afar{world_to_fine({-distance - 2, 0}), pixel};
    for (const double seconds : {0, 2}) {
        Level level = build_level({}, {{-2, 2}, {2, 3}});
        const Surface& wave = level.polygons[0].floor.surface =
            make_surface({.waves = {{0.1, 4, seconds, 30}}}, level.polygons[0].corners, 0);
        const Mesh whole = mesh_of(level);
        const Mesh far = mesh_of(level, from_afar);
        EXPECT_EQ(count_unmatched_edges(far), 0);
        EXPECT_LT(max_error(far, wave), distance * pixel);
        EXPECT_EQ(far.indices.size() == whole.indices.size(), seconds == 0);
        EXPECT_EQ(2 * far.indices.size() < whole.indices.size(), seconds > 0);
    }
}

}  // namespace
}  // namespace talus::test
