#include "GameWorld/Collision/Sweep.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "GameWorld/Collision/LineWalk.h"
#include "Map/PolygonTree.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/Site.h"

namespace talus::test {
namespace {

const std::vector<Cell> ramp_cells{{-4, 0}, {0, 4, ramp(0.5)}, {4, 8, level_at(2)}};
const std::vector<Cell> ridge_cells{{-4, -0.25}, {-0.25, 0, ramp(4, 1)}, {0, 0.25, ramp(-4, 1)}, {0.25, 4}};

class Sweep : public testing::TestWithParam<Site> {
protected:
    /// The points are (u, z). It returns what was struck, and the u at which the shot bursts.
    static std::pair<HitKind, double> shoot(const Level& level, WorldPoint from, WorldPoint to,
                                            std::span<const MediaState> medias = {}) {
        const auto vertex = [](WorldPoint p) {
            return FineVertex{world_to_fine(GetParam().to_map({p.x, 0.3})), world_to_fine(p.y)};
        };
        const Impact impact = sweep(level, medias, PolygonTree(level).at(level, to_units(vertex(from).place)).at(0),
                                    vertex(from), vertex(to));
        // Turned corners are rounded to map units.
        return {impact.surface, std::round(GetParam().to_local(to_world(impact.point.place)).x * 200) / 200};
    }

    static std::pair<HitKind, double> shoot(const std::vector<Cell>& cells, WorldPoint from, WorldPoint to) {
        return shoot(build_level(GetParam(), cells), from, to);
    }
};

INSTANTIATE_TEST_SUITE_P(AtEachSite, Sweep, testing::ValuesIn(sites()), testing::PrintToStringParamName());

TEST_P(Sweep, StopsAtTheFirstTrueSurface) {
    using enum HitKind;
    EXPECT_EQ(shoot(ramp_cells, {-1, 0.5}, {7, 0.5}), std::pair(floor, 1.0));
    EXPECT_EQ(shoot(ramp_cells, {0.2, 0.11}, {3.8, 1.91}), std::pair(nothing, 3.8));
    EXPECT_EQ(shoot(ramp_cells, {-1, 3}, {9, 3}), std::pair(wall, 8.0));
    EXPECT_EQ(shoot(ramp_cells, {1, 9}, {1, -9}), std::pair(floor, 1.0));
    EXPECT_EQ(shoot(ridge_cells, {-1, 0.5}, {1, 0.5}), std::pair(floor, -0.125));
    EXPECT_EQ(shoot({{-4, 0}, {0, 4, level_at(1)}}, {-1, 0.5}, {1, 0.5}), std::pair(wall, 0.0));
    EXPECT_EQ(shoot({{-4, 4, level_at(0), ramp(-0.5, 3)}}, {-1, 2.5}, {3, 2.5}), std::pair(ceiling, 1.0));
}

TEST_P(Sweep, FindsACurveThatBothEndsAreClearOf) {
    const std::vector<Cell> mound{{-4, 4, [](double u, double) { return 1 - 0.25 * u * u; }}};
    EXPECT_EQ(shoot(mound, {-3, 0.99}, {3.5, 0.99}), std::pair(HitKind::floor, -0.2));
    EXPECT_EQ(shoot(mound, {-3, 1.001}, {3.5, 1.001}).first, HitKind::nothing);
}

TEST_P(Sweep, MeetsATiltedLiquidFromEitherSide) {
    Level level = build_level(GetParam(), {{-4, 4, level_at(-3)}});
    level.polygons[0].media = 0;
    level.polygons[0].media_surface = Surface(Polynomial(GetParam().equation(ramp(0.125))));
    const std::vector<MediaState> medias{{-fine_per_world / 2}};
    EXPECT_EQ(shoot(level, {-3, -0.25}, {3, -0.25}, medias), std::pair(HitKind::media, 2.0));
    EXPECT_EQ(shoot(level, {3, -0.25}, {-3, -0.25}, medias), std::pair(HitKind::media, 2.0));
}

TEST_P(Sweep, TheFastMethodTestsTheEndAndBurstsAtTheStart) {
    const auto fast = [](const std::vector<Cell>& cells) {
        Level level = build_level(GetParam(), cells);
        level.slope_settings.exact_projectiles = false;
        return level;
    };
    EXPECT_EQ(shoot(fast(ridge_cells), {-1, 0.5}, {1, 0.5}), std::pair(HitKind::nothing, 1.0));
    EXPECT_EQ(shoot(fast(ramp_cells), {0.5, 0.5}, {1.5, 0.5}), std::pair(HitKind::floor, 0.5));
    EXPECT_EQ(shoot(fast(ramp_cells), {7, 3}, {9, 3}), std::pair(HitKind::wall, 7.0));
}

TEST(SweepAtRandom, NothingSolidComesBeforeTheImpactAndTheImpactIsOnItsSurface) {
    std::set<HitKind> seen;
    for_all_seeds(200, [&](Random& random) {
        const Level level = random_level(random);
        const FineVertex from{fine_centre_of(level.polygons[0].corners), world_to_fine(between(random, 0.4, 2))};
        const FineVertex to{from.place + world_to_fine({between(random, -6, 6), between(random, -6, 6)}),
                            world_to_fine(between(random, -1, 3))};
        const Impact impact = sweep(level, {}, 0, from, to);
        seen.insert(impact.surface);
        EXPECT_TRUE(impact.surface != HitKind::nothing ||
                    (impact.point.place == to.place && impact.point.z == to.z));
        const Polygon& struck = level.polygons[impact.polygon];
        if (impact.surface == HitKind::floor || impact.surface == HitKind::ceiling) {
            const FloorOrCeiling& cap = impact.surface == HitKind::floor ? struck.floor : struck.ceiling;
            EXPECT_NEAR(impact.point.z, cap.surface.height_at(impact.point.place), fine_per_world / 64.0);
        }
        for (int i = 0; i < 200; ++i) {
            const FineVertex p = interpolate_vertex(from, impact.point, whole_segment * i / 201);
            const Polygon& polygon = level.polygons[traverse(level, 0, from.place, p.place).polygon];
            if (is_near_an_edge(to_units(p.place), polygon.corners, 2)) continue;
            ASSERT_GE(p.z + 8, polygon.floor.surface.height_at(p.place));
            ASSERT_LE(p.z - 8, polygon.ceiling.surface.height_at(p.place));
        }
    });
    EXPECT_EQ(seen, (std::set{HitKind::nothing, HitKind::floor, HitKind::ceiling, HitKind::wall}));
}

}  // namespace
}  // namespace talus::test
