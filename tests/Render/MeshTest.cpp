#include "Render/Mesh.h"

#include <gtest/gtest.h>

#include <map>

#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/Site.h"

namespace talus::test {
namespace {

Mesh mesh_of(const Level& level) {
    const Settings settings = standard_settings(false);
    const std::vector<Junction> junctions = find_junctions(level);
    TextureSlots slots;
    Mesh mesh;
    for (Index i = 0; i < count_of(level.polygons); ++i) add_polygon({level, settings, junctions}, i, slots, mesh);
    return mesh;
}

/// A surface has no crack, and no vertex in the middle of an edge, if every edge is also run the other way.
int count_unmatched_edges(const Mesh& mesh) {
    using Position = std::array<float, 3>;
    std::map<std::pair<Position, Position>, int> balance;
    for (Index i = 0; i < count_of(mesh.indices); ++i) {
        const Position& from = mesh.vertices[mesh.indices[i]].position;
        const Position& to = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]].position;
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

TEST(Mesh, ACurveIsFollowedToWithinEightUnits) {
    const Height bowl = [](double u, double v) { return 0.2 * u * u + 0.1 * v * v; };
    const Mesh mesh = mesh_of(build_level({}, {{-2, 2, bowl}}));
    int checked = 0;
    for (Index i = 0; i < count_of(mesh.indices); ++i) {
        const Vertex& a = mesh.vertices[mesh.indices[i]];
        const Vertex& b = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]];
        if (a.normal[2] <= 0) continue;
        const auto middle = [&](int axis) { return (a.position[axis] + b.position[axis]) / 2.0; };
        ASSERT_NEAR(middle(2), bowl(middle(0), middle(1)), 8.0 / 1024);
        ++checked;
    }
    EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace talus::test
