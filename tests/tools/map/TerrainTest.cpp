#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "Map/FlatHeights.h"
#include "Map/LevelBuilder.h"
#include "MapEditing/Reachability/Reachability.h"
#include "MapEditing/Records/MapIndexes.h"
#include "MapEditing/Terrain/Generator.h"
#include "MapEditing/Terrain/Heightfield.h"
#include "MapEditing/Terrain/Noise.h"
#include "Scenario/Scenario.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

using namespace terrain;

Level generated(const TerrainOptions& options) {
    return generate(options, [](std::string_view) {}).level;
}

Heightfield heightfield_of(const TerrainOptions& options) {
    Random random{static_cast<std::uint64_t>(options.seed)};
    Mesh mesh = grow_footprint(options, random);
    return make_heightfield(std::move(mesh), options, random);
}

/// Small, with every option anywhere in its range.
TerrainOptions random_options(int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    const auto between = [&](double least, double most) {
        return least + (most - least) * static_cast<double>(random.up_to(4)) / 4;
    };
    return {.seed = seed,
            .polygons = min_polygons + static_cast<int>(random.up_to(seed % 3 == 0 ? 30 : 250)),
            .is_cave = seed % 2 == 1,
            .octaves = 1 + static_cast<int>(random.up_to(7)),
            .roughness = between(0, 1),
            .relief = between(0, 24),
            .scale = between(2, 30),
            .cell = between(0.5, 3),
            .water = between(0, 0.75),
            .is_faceted = seed % 5 == 0};
}

/// The greatest difference between two floors, or two ceilings, where they meet.
Fine worst_seam_of(const Level& level) {
    Fine worst = 0;
    for (const Line& line : level.lines) {
        for (int i = 0; i <= 4 && line.polygons[1] != none; ++i) {
            const FinePoint p = level.segment_of(line).point_at(i, 4);
            for (const auto cap : {&Polygon::floor, &Polygon::ceiling}) {
                worst = std::max(worst, std::abs((level.polygons[line.polygons[0]].*cap).surface.height_at(p) -
                                                 (level.polygons[line.polygons[1]].*cap).surface.height_at(p)));
            }
        }
    }
    return worst;
}

TEST(TerrainNoise, IsSmoothBoundedAndCentred) {
    Random random{1};
    const Noise noise(random, 8, 3);
    double sum = 0;
    double largest = 0;
    for (int i = 0; i < 2000; ++i) {
        const WorldPoint p{i % 50 * 3.1, i * 0.07};
        sum += noise.at(p);
        largest = std::max(largest, std::abs(noise.at(p)));
        ASSERT_NEAR(noise.at(p), noise.at({p.x + 0.001, p.y}), 0.003);
    }
    EXPECT_NEAR(sum / 2000, 0, 0.05);
    EXPECT_TRUE(largest > 0.6 && largest <= 1) << largest;
}

TEST(TerrainField, IsTheQuadraticThroughItsCornersAndMiddles) {
    Mesh mesh{.nodes = {{{0, 0}}, {{2, 0}}, {{0, 2}}}};
    mesh.add_triangle({0, 1, 2});
    mesh.find_edges();
    // z = x² + y: along an edge that spans 2 in x, its middle is 1 below the chord.
    const QuadraticField field{{0, 4, 2}, {-1, -1, 0}};
    EXPECT_DOUBLE_EQ(field.over(mesh, mesh.triangles[0]).at({0.5, 0.75}), 1);
    EXPECT_DOUBLE_EQ(field.steepest(mesh, mesh.triangles[0]), std::sqrt(4 * 4 + 1));
}

TEST(Terrain, HasThePolygonsThatWereAskedForAndNoSeams) {
    for (int seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        const TerrainOptions options = random_options(seed);
        const Level level = generated(options);
        EXPECT_NEAR(count_of(level.polygons), options.polygons, 2);
        EXPECT_LE(worst_seam_of(level), fine_per_unit);
        for (const Polygon& polygon : level.polygons) ASSERT_GT(twice_the_area(polygon.corners), 0);
        for (const MapObject& object : level.objects)
            ASSERT_TRUE(contains(level.polygons.at(object.polygon).corners, object.position));
    }
}

TEST(Terrain, AllTheGroundCanBeWalkedAndNothingTraps) {
    for (int seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        const TerrainOptions options = random_options(seed);
        const Level level = generated(options);
        const Heightfield heightfield = heightfield_of(options);
        const Reachability reach = find_reachability(level);
        EXPECT_TRUE(reach.traps.empty());
        for (Index i = 0; i < count_of(level.polygons); ++i) {
            if (heightfield.mesh.triangles.at(i).is_rim) continue;
            ASSERT_TRUE(reach.can_return_to_start[i]) << i;
            for (const Point corner : level.polygons[i].corners) {
                ASSERT_LT(length_of(level.polygons[i].floor.surface.gradient_at(to_fine(corner))), fixed_one) << i;
                ASSERT_GT(level.polygons[i].headroom_at(to_fine(corner)), fine_per_world) << i;
            }
        }
    }
}

TEST(Terrain, TheLargestFitsInAMap) {
    for (const bool is_cave : {false, true}) {
        const int most = is_cave ? max_cave_polygons : max_hill_polygons;
        Random random{2};
        const Mesh mesh = grow_footprint({.polygons = most, .is_cave = is_cave}, random);
        EXPECT_NEAR(count_of(mesh.triangles), most, 2);
        EXPECT_LE(count_of(mesh.edges), max_records);
    }
}

TEST(Terrain, FloodsThePartThatWasAskedFor) {
    const Heightfield heightfield = heightfield_of({.seed = 4, .polygons = 600, .water = 0.4});
    double ground = 0;
    double flooded = 0;
    for (const Triangle& triangle : heightfield.mesh.triangles) {
        if (triangle.is_rim) continue;
        ++ground;
        for (const Index node : triangle.nodes)
            flooded += heightfield.floor.heights[node] < heightfield.water_level.value() ? 1.0 / 3 : 0;
    }
    EXPECT_NEAR(flooded / ground, 0.4, 0.1);
    EXPECT_TRUE(generated({.polygons = 50, .water = 0}).medias.empty());
}

TEST(NearLists, CountWallsCornersAndNeighbours) {
    LevelBuilder builder({});
    for (const Units west : {0, 4096, 8192}) {
        builder.add({.corners = {{west, 0}, {west + 4096, 0}, {west + 4096, 4096}, {west, 4096}},
                     .ceiling = {Surface(1024)}},
                    std::vector<WallStyle>(4));
    }
    // An end room has 3 + 2 walls and 2 polygons near it, and the middle one 2 + 4 and 3. Each has 4 corners and an
    // end.
    EXPECT_EQ(count_map_indexes(std::move(builder).finish()), 2 * (5 + 2) + (6 + 3) + 3 * (4 + 1));
}

TEST(TerrainCommand, WritesAFlattenedMapThatDependsOnlyOnItsOptions) {
    const Scratch scratch;
    const auto files_for = [&](const std::string& seed) {
        const ProcessResult outcome =
            scratch.run("talus-map", {"terrain", "--seed", seed, "--polygons", "120", "--kind", "caves",
                                      "--textures", "17:1,17:2,17:3,17:4,18:9", "-o", "A.sceA"});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.output + outcome.messages, "");
        return scratch.read("A.sceA") + scratch.read("A.slopes.mml");
    };
    const std::string first = files_for("7");
    EXPECT_TRUE(files_for("8") != first);
    EXPECT_TRUE(files_for("7") == first);

    Warnings warnings;
    const Level level = Scenario({scratch.path("A.sceA")}, warnings).level(0, warnings);
    EXPECT_EQ(all_of(warnings), "");
    EXPECT_TRUE(level.slope_settings.exact_pathing);
    EXPECT_EQ(count_sloped_polygons(level), count_of(level.polygons));
    EXPECT_LE(worst_seam_of(level), fine_per_unit);
    for (const Polygon& polygon : level.polygons) {
        ASSERT_EQ(flat_heights_of(polygon), (FlatHeights{polygon.floor.flat_height, polygon.ceiling.flat_height}));
        ASSERT_EQ(polygon.ceiling.texturing.texture, ShapeId::of(18, 9));
    }
}

TEST(TerrainCommand, ReportsLongWorkAndWhatAlephOneCannotOpen) {
    const ProcessResult outcome =
        Scratch().run("talus-map", {"terrain", "--polygons", "3000", "--faceted", "-o", "A.sceA"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(message_matches(outcome.messages, "terrain: 1 of 4", "only Talus will open"));
}

TEST(TerrainCommand, RefusesWhatAMapCannotHold) {
    const Scratch scratch;
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--polygons", "21501"}, "20 to 21500 for hills"},
        {{"--polygons", "99999999999"}, "20 to 21500"},
        {{"--polygons", "19"}, "from 20"},
        {{"--polygons", "10923", "--kind", "caves"}, "10922 for caves"},
        {{"--textures", "17:1"}, "--textures"}};
    for (auto [arguments, words] : cases) {
        arguments.insert(arguments.begin(), {"terrain", "-o", "A.sceA"});
        const ProcessResult outcome = scratch.run("talus-map", arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(message_matches(outcome.messages, "", words));
    }
    EXPECT_EQ(scratch.run("talus-map", {"terrain", "--polygons", "20", "-o", "absent/A.sceA"}).status, 1);
}

}  // namespace
}  // namespace talus::test
